// One entry of the transcript, drawn. `page` is {base, press(text, shown), leave()}.

import { el, picture, webAddress } from "./dom.js";

export function drawEntry(entry, page) {
  if (entry.mine) return el("div.entry.mine", { tabindex: -1 }, entry.text && bubble("You", entry.text));
  if (entry.payload) return drawPayload(entry.payload, page);
  const src = webAddress(entry.image, page.base);
  const image =
    src && el("img.attachment", { src, alt: "A picture from the assistant", referrerpolicy: "no-referrer" });
  return el("div.entry", {}, entry.text && bubble("Assistant", entry.text), image, chips(entry.buttons, page));
}

/** `name` adds the brand and kind to a title that says too little alone. */
export const nameOf = (item) => item.name ?? item.title;

function title(item, page) {
  const href = webAddress(item.url, page.base);
  return el(href ? "a.title" : "span.title", { href }, nameOf(item));
}

/** A small row for a product in a proposal or a bundle. */
export function line(item, page, ...controls) {
  const count = item.quantity > 1 ? `${item.quantity} × ` : "";
  const words = el("div.words", {}, title(item, page), item.options && el("small", {}, item.options));
  return el("li.line", {}, picture(item, page.base), words, price(count + (item.price_text ?? "")), ...controls);
}

function drawPayload(payload, page) {
  const { offers = [], proposals = [], bundle = [] } = payload;
  const values = offers.filter((offer) => offer.option).flatMap((offer) => offer.buttons);
  const cards = [
    ...proposals.map((proposal) => proposalCard(proposal, page)),
    ...offers
      .filter((offer) => !offer.option)
      .map((offer) => (offer.kind === "item" ? itemCard : question)(offer, page)),
  ];
  return el(
    "div.entry",
    {},
    payload.say && bubble("Assistant", payload.say),
    ["bundle", "done"].includes(payload.kind) && bundle.length && receipt(payload, page),
    cards.length && el("ul.cards", { role: "list" }, cards),
    buttons("div.buttons.values", values, page),
    chips(payload.buttons, page),
  );
}

function itemCard(offer, page) {
  const words = [title(offer, page), price(offer.price_text), offer.reason && el("small.reason", {}, offer.reason)];
  return el(
    "li.card.item",
    {},
    picture(offer, page.base),
    number(offer),
    el("div.words", {}, words, buttons("div.buttons", offer.buttons, page, nameOf(offer))),
  );
}

function question(offer, page) {
  const text = offer.question ?? offer.title;
  return el(
    "li.card.question",
    {},
    el("p", {}, number(offer), text),
    buttons("div.buttons", offer.buttons, page, text),
  );
}

function proposalCard(proposal, page) {
  return el(
    "li.card.proposal",
    {},
    el("div.heading", {}, number(proposal), el("h3", {}, proposal.intent), price(proposal.total_text)),
    lines(proposal.items, page),
    buttons("div.buttons", proposal.buttons, page, proposal.intent),
  );
}

function receipt(payload, page) {
  return el(
    payload.cart_url ? "div.card.receipt" : "div.card.receipt.linked",
    {},
    el("div.heading", {}, el("h3", {}, payload.name ?? "Your bundle"), price(payload.total_text)),
    lines(payload.bundle, page),
  );
}

/** `about` tells one card's "Add" from another's, in the transcript and to a screen reader. */
function buttons(selector, choices, page, about) {
  const draw = (choice) => {
    const label = about ? `${choice.title}: ${about}` : choice.title;
    const onclick = () => page.press(choice.payload, label);
    return el("button", { type: "button", "aria-label": about && label, onclick }, choice.title);
  };
  return choices?.length && el(selector, {}, choices.map(draw));
}

const chips = (choices, page) => buttons("div.buttons.chips", choices, page);
const lines = (items, page) =>
  el(
    "ul.lines",
    { role: "list" },
    items.map((item) => line(item, page)),
  );
const bubble = (speaker, text) => el("p.bubble", { dir: "auto" }, el("span.unseen", {}, `${speaker}: `), text);
const number = ({ n }) => el("span.number", {}, String(n));
const price = (text) => text && el("span.price", {}, text);
