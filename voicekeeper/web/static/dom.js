// Text goes into the page only as text nodes, so nothing that a player types can become markup.
const SVG_TAGS = new Set(["svg", "g", "line", "polyline", "text"]);

export const byId = (id) => document.getElementById(id);

export function make(tag, attributes = {}, ...children) {
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false) element.setAttribute(name, value);
  }
  element.append(...children.flat());
  return element;
}

export const button = (label, click, attributes = {}) =>
  make("button", { type: "button", click, ...attributes }, label);

export const classes = (wanted) => Object.keys(wanted).filter((name) => wanted[name]).join(" ");

export const signed = (points) => (points > 0 ? `+${points}` : `${points}`);
