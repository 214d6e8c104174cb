// A click changes what is under the pointer, so the rest of a double click would press what the shopper never saw:
// a link in the reply, a new button, or the page behind a panel that has just closed.

const CONTROLS = "a, button, select, label, summary";

/** After a click inside `root`, drops the rest of the series. A control with `data-repeats` takes them if it had the first. */
export function dropStrayClicks(root) {
  let first = null; // {repeats}, while the series began inside root
  const guard = (event) => {
    const path = event.composedPath();
    const control = path.find((node) => node.matches?.(CONTROLS));
    const repeats = control?.dataset.repeats;
    if (event.detail < 2) {
      first = control && path.includes(root) ? { repeats } : null;
    } else if (first && !(repeats && repeats === first.repeats)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  // A select opens, and the focus moves, on the way down.
  for (const type of ["mousedown", "click"]) window.addEventListener(type, guard, { capture: true });
}
