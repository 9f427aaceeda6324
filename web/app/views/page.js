// Views that are text, and have no board.

import { html, sentence } from "../../shared/dom.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { View } from "../types.js" */

/**
 * @param {string} title
 * @param {Child[]} children
 * @returns {View}
 */
export function pageView(title, ...children) {
  const element = html("div", { class: "page prose" }, html("h2", {}, title), ...children);
  return { title, element };
}

/**
 * @param {string} title
 * @param {string} reason
 * @param {Child} wayOut
 */
export function failureView(title, reason, wayOut = html("a", { href: "#games" }, "Your games")) {
  return pageView(title, html("p", { role: "alert" }, sentence(reason)), html("p", {}, wayOut));
}
