// Everything on screen is built here from nodes, never from markup, so a title or a message can only ever be text.

const ICONS = {
  bag: "M5 8h14l1 12H4zM9 11V7a3 3 0 0 1 6 0v4",
  close: "M6 6l12 12M18 6 6 18",
  down: "M7 10l5 5 5-5",
  fewer: "M6 12h12",
  more: "M6 12h12M12 6v12",
  next: "M5 12h14M13 6l6 6-6 6",
  remove: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  send: "M12 19V5M6 11l6-6 6 6",
  swap: "M5 8h14M15 4l4 4-4 4M19 16H5M9 12l-4 4 4 4",
  tick: "M5 13l5 5 9-11",
  up: "M7 14l5-5 5 5",
};

/** `el("p.note", {hidden: true}, "text", node)`. Absent attributes and children are left out; `on...` listens. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat().filter(Boolean));
  return node;
}

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  return fill(svg, path);
}

/** The address, resolved against `base`, if it is http(s). Otherwise null. */
export function webAddress(address, base) {
  try {
    const url = new URL(address, base);
    return address && ["http:", "https:"].includes(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}

/** A product's picture, which is decoration beside its title. Its initial stands in where there is none. */
export function picture(item, base) {
  const initial = el("span.picture", { "aria-hidden": "true" }, [...(item.title ?? item.name ?? "")][0]);
  const src = webAddress(item.image, base);
  if (!src) return initial;
  const onerror = ({ target }) => target.replaceWith(initial);
  return el("img.picture", { alt: "", loading: "lazy", referrerpolicy: "no-referrer", src, onerror });
}
