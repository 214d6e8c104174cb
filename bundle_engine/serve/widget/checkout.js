// From a press of Checkout to the shop's cart. The only link followed is the one in the bot's answer to that press.
// A press is not stored, so no other tab, and no page loaded later, leaves for the cart.

import { webAddress } from "./dom.js";

export class Checkout {
  #stage = null; // "waiting" for an earlier message to be answered, then "sent"
  #awaited = null; // the id of the message whose answer comes next

  /** `send(payload)` says it to the bot, and `leave(href)` opens the cart. */
  constructor(conversation, base, { send, leave }) {
    Object.assign(this, { conversation, base, send, leave });
  }

  get busy() {
    return this.#stage !== null;
  }

  start() {
    const { pending, payload } = this.conversation.state;
    this.#stage = pending?.text === payload.checkout ? "sent" : "waiting";
    this.#awaited = pending && this.conversation.lastSaid.id;
  }

  cancel() {
    this.#stage = null;
  }

  /** Called whenever the conversation may have changed. */
  advance() {
    const { pending, payload } = this.conversation.state;
    if (!this.busy || pending) return;
    const stage = this.#stage;
    this.#stage = null;
    // With no payload for an answer the turn may have failed, leaving in the bundle what the shopper took out.
    const answer = this.#awaited ? this.conversation.answerTo(this.#awaited) : payload;
    if (stage === "sent") {
      const href = answer?.kind === "done" && webAddress(answer.cart_url, this.base);
      if (href) this.leave(href);
    } else if (answer?.checkout && this.send(answer.checkout)) {
      this.start();
    }
  }
}
