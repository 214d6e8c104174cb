// A question with several answers: chips to switch on and off, and one button that sends them.

import { el, icon } from "./dom.js";
import { group } from "./parts.js";

export function drawChoices(offers, caption, page) {
  const picked = new Set();
  const chip = (offer) => {
    const onclick = ({ currentTarget }) => {
      if (!picked.delete(offer)) picked.add(offer);
      currentTarget.setAttribute("aria-pressed", picked.has(offer));
      confirm.setAttribute("aria-disabled", !picked.size);
    };
    const attributes = { type: "button", "aria-pressed": "false", "data-repeats": `choice ${offer.value}`, onclick };
    return el("button", attributes, el("span.box", {}, icon("tick")), offer.title);
  };
  const send = () => {
    const chosen = offers.filter((offer) => picked.has(offer));
    if (!chosen.length) return chips[0].focus();
    page.press(chosen.map((offer) => offer.n).join(" and "), chosen.map((offer) => offer.title).join(", "));
  };
  const chips = offers.map(chip);
  const confirm = el("button.confirm", { type: "button", "aria-disabled": "true", onclick: send }, "Continue");
  return group(caption, el("div.buttons.toggles", {}, chips), confirm);
}
