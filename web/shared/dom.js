// Making elements. Text only ever becomes text nodes, so users' text stays text.

import { phrase } from "./phrase.js";

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const ICONS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  previous: "M15 5l-8 7 8 7",
  next: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  enter: "M5 4v7a4 4 0 0 0 4 4h10M15 10l5 5-5 5",
  leave: "M20 19h-7a4 4 0 0 1-4-4V5M4 9l5-5 5 5",
  close: "M6 6l12 12M18 6L6 18",
};

/**
 * @template {Element} E
 * @param {E} target
 * @param {Attributes} attributes Those that are false or missing are left out.
 * @param {Child[]} children
 */
function complete(target, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    target.setAttribute(name, value === true ? "" : String(value));
  }
  fill(target, children);
  return target;
}

/**
 * Replaces what an element holds.
 * @param {Element} target
 * @param {Child[]} children
 */
export function fill(target, children) {
  target.replaceChildren();
  for (const child of children) if (child) target.append(child);
}

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(name, attributes = {}, ...children) {
  return complete(document.createElement(name), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(name, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  return complete(element, attributes, children);
}

/** @param {string} id An element that the page is known to have. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} path Strokes on a grid of 24 by 24. */
export function icon(path) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: path }));
}

/**
 * @param {Child | Child[]} content
 * @param {() => unknown} action
 * @param {Attributes} attributes
 */
export function button(content, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, ...[content].flat());
  element.addEventListener("click", () => action());
  return element;
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(name, label, action) {
  return button(icon(ICONS[name]), action, { "aria-label": label, title: label });
}

/**
 * Opens a dialog, which is removed when it closes.
 * @param {string} title
 * @param {Child[]} children
 */
export function openDialog(title, ...children) {
  const close = iconButton("close", phrase("close"), () => dialog.close());
  const header = html("header", {}, html("h2", {}, title), close);
  const body = html("div", { class: "prose" }, ...children);
  const dialog = html("dialog", { "aria-label": title }, header, body);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => {
    const isOnBackdrop = event.target === dialog;
    if (isOnBackdrop) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
