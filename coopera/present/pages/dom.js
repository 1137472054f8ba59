"use strict";

const SVG_TAGS = new Set(["svg", "g", "image", "polyline", "circle", "text", "animateMotion"]);

// Make an element, as in h("p.soft", { title }, ...children). Strings become text nodes, so a model's or a user's words are never markup.
function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = SVG_TAGS.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "style") Object.assign(element.style, value);
    else if (value !== false && value != null) element.setAttribute(key, value === true ? "" : value);
  }
  fill(element, children);
  return element;
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

// Make a change that may remove or disable the control that has the keyboard's focus. The focus then goes to the
// control that now has the same id. If there is none, `otherwise` is called to place it.
function keepingFocus(change, otherwise) {
  const { id } = document.activeElement;
  const isLost = () => document.activeElement === document.body || document.activeElement.matches(":disabled, [hidden]");
  change();
  if (isLost()) document.getElementById(id)?.focus({ preventScroll: true });
  if (isLost()) otherwise();
}

function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function chooser(label, choices, chosen, onchange, id = label.replaceAll(" ", "-")) {
  const options = choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("select", { id, "aria-label": label, onchange: (event) => onchange(event.target.value) }, options);
}

function frameViewer(links) {
  if (!links.length) return h("p.soft", null, "There are no frames of this hour.");
  const large = h("img", { alt: "What the robot saw" });
  const show = (chosen) => {
    large.src = links[chosen];
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", index === chosen));
  };
  const buttons = links.map((src, index) =>
    h("button", { type: "button", onclick: () => show(index) }, h("img", { src, alt: `Frame ${index + 1}` })));
  show(Math.floor(links.length / 2));
  return h("div.frames", null, large, links.length > 1 && h("div", null, buttons));
}
