// The scrolling log. Entries are only added and removed, never redrawn, so a screen reader reads each one once.

import { drawEntry } from "./cards.js";
import { el } from "./dom.js";

export class Transcript {
  node = el("div.log", { role: "log", "aria-label": "Conversation", tabindex: 0 });
  #drawn = new Map();

  constructor(page) {
    this.page = page;
  }

  show(entries) {
    const ids = new Set(entries.map((entry) => entry.id));
    for (const [id, node] of this.#drawn) {
      if (ids.has(id)) continue;
      node.remove();
      this.#drawn.delete(id);
    }
    const fresh = entries.filter((entry) => !this.#drawn.has(entry.id));
    for (const entry of fresh) this.#drawn.set(entry.id, this.node.appendChild(drawEntry(entry, this.page)));

    // bundlebot's offers stay open while a host bot answers something else.
    const live = [entries.findLast((entry) => entry.payload), entries.findLast((entry) => !entry.mine)];
    let later = null;
    for (const entry of [...entries].reverse()) {
      const { classList } = this.#drawn.get(entry.id);
      classList.toggle("past", !live.includes(entry));
      if (!entry.payload) continue;
      classList.toggle("repeated", waiting(entry.payload) === later);
      later = waiting(entry.payload);
    }
    if (fresh.length) this.scroll();
  }

  /** To the end, unless that would hide the start of the latest reply. */
  scroll() {
    const reply = this.#lastMine()?.nextElementSibling;
    this.node.scrollTop = reply ? reply.offsetTop - 12 : this.node.scrollHeight;
  }

  /** From here, Tab reaches the first control of the reply. */
  focus() {
    (this.#lastMine() ?? this.node).focus({ preventScroll: true });
  }

  /** The form that awaits an answer, if nothing in it is left to choose. */
  filledForm() {
    return this.node.querySelector(".entry:not(.past) form.filled");
  }

  #lastMine() {
    return [...this.node.querySelectorAll(".mine")].at(-1);
  }
}

const waiting = ({ offers = [], proposals = [] }) =>
  JSON.stringify([offers.map((o) => o.value), proposals.map((p) => p.items)]);
