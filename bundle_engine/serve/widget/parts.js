// The pieces that cards, the form and the tray share. `page` is what the widget lends them: see `Widget`'s constructor.

import { el, icon, picture, webAddress } from "./dom.js";

/** `name` adds the brand and kind to a title that says too little alone. */
export const nameOf = (item) => item.name ?? item.title;

export const price = (text) => text && el("span.price", {}, text);

export function title(item, page) {
  const href = webAddress(item.url, page.base);
  return el(href ? "a.title" : "span.title", { href }, nameOf(item));
}

/** A small row for a product in a proposal or a bundle. */
export function line(item, page, ...controls) {
  const count = item.quantity > 1 ? `${item.quantity} × ` : "";
  const words = el("div.words", {}, title(item, page), item.options && el("small", {}, item.options));
  return el("li.line", {}, picture(item, page.base), words, price(count + (item.price_text ?? "")), ...controls);
}

export const iconButton = (name, label, attributes) =>
  el("button.icon", { type: "button", "aria-label": label, title: label, ...attributes }, icon(name));

/** `about` tells one card's "Add" from another's, in the transcript and to a screen reader. */
export function buttons(selector, choices, page, about) {
  const draw = (choice) => {
    const label = about ? `${choice.title}: ${about}` : choice.title;
    const onclick = () => page.press(choice.payload, label);
    return el(
      "button",
      { type: "button", "aria-label": about && label, onclick },
      choice.title,
      choice.plan && icon("next"),
    );
  };
  return choices?.length && el(selector, {}, choices.map(draw));
}

/** Controls under a caption that names them. */
export const group = (caption, ...controls) => el("fieldset.group", {}, el("legend", {}, caption), ...controls);
