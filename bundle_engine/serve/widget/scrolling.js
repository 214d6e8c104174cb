// A phone draws no scrollbar, so a list that ends on a whole row looks complete.

import { el, icon } from "./dom.js";

/** A mark to place just after `scroller`. It shows while there is more below, and scrolls there when pressed. */
export function moreBelow(scroller) {
  const onclick = () => scroller.scrollBy({ top: 0.7 * scroller.clientHeight });
  const mark = el("div.more-below", { hidden: true, onclick }, icon("down"));
  const update = () => (mark.hidden = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24);
  scroller.addEventListener("scroll", update, { passive: true });
  new ResizeObserver(update).observe(scroller);
  new MutationObserver(update).observe(scroller, { childList: true });
  return mark;
}
