// Telling the user something that belongs to no one view.

import { byId, fill, html, iconButton, sentence } from "../shared/dom.js";

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} text Stays until it is dismissed. */
export function notify(text) {
  const notice = byId("notice");
  const dismiss = iconButton("close", "Dismiss", () => notice.replaceChildren());
  fill(notice, [html("p", {}, sentence(text)), dismiss]);
}
