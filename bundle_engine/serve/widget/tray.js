// The bundle so far: its products, its total against the budget, and the way to the checkout.

import { line, nameOf } from "./cards.js";
import { el, fill, icon, picture, webAddress } from "./dom.js";

const FINISH = "That's all";

export const countOf = (payload) => (payload?.bundle ?? []).reduce((sum, item) => sum + item.quantity, 0);

export class Tray {
  #details = el("details");
  #shown = null;
  node = el("section.tray", { "aria-label": "Your bundle", hidden: true });

  constructor(page) {
    this.page = page;
  }

  show(payload) {
    const shown = JSON.stringify(payload);
    if (shown === this.#shown) return; // redrawing would take the keyboard's focus away
    this.#shown = shown;
    const count = countOf(payload);
    this.node.hidden = !count;
    if (this.node.hidden) return;

    const amounts = [
      payload.total_text && el("strong", {}, payload.total_text),
      payload.budget && ` of ${payload.budget_text}`,
    ];
    const summary = el(
      "summary",
      {},
      el(
        "span.stack",
        {},
        payload.bundle.slice(-3).map((item) => picture(item, this.page.base)),
      ),
      el(
        "span.words",
        {},
        el("small", {}, `${count} ${count === 1 ? "item" : "items"}`),
        el("span.total", {}, amounts),
      ),
      icon("up"),
    );
    const lines = payload.bundle.map((item) => line(item, this.page, this.#remove(item)));
    fill(this.#details, summary, el("ul.lines", { role: "list" }, lines));
    fill(this.node, payload.budget && meter(payload), this.#details, this.#checkout(payload));
  }

  /** Makes room for the reply, unless the shopper is at work in the list. */
  fold() {
    if (!this.#details.matches(":focus-within")) this.#details.open = false;
  }

  #remove(item) {
    const label = `Remove: ${nameOf(item)}`;
    const onclick = () => this.page.press(item.remove, label);
    return item.remove && el("button.icon", { type: "button", "aria-label": label, onclick }, icon("close"));
  }

  /** With no cart link, the bot's closing turn asks for a missing size or lists the products' own pages. */
  #checkout(payload) {
    const href = webAddress(payload.cart_url, this.page.base);
    if (href) return el("a.checkout", { href, onclick: this.page.leave }, "Checkout");
    const onclick = () => this.page.press(FINISH, FINISH);
    return payload.kind !== "done" && el("button.checkout", { type: "button", onclick }, "Finish");
  }
}

function meter({ total, budget }) {
  // The summary says the same in words.
  return el("progress", { value: total ?? 0, max: budget, "aria-hidden": "true" });
}
