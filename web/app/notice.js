// Telling the user something that belongs to no one view.

import { button, byId, fill, html, iconButton } from "../shared/dom.js";
import { t } from "./say.js";

/** @import { Action } from "./types.js" */

export function dismissNotice() {
  byId("notice").replaceChildren();
}

/**
 * @param {string} text Stays until it is dismissed, or another view opens.
 * @param {Action} [action]
 */
export function notify(text, action) {
  const act = () => {
    dismissNotice();
    action?.act();
  };
  fill(byId("notice"), [
    html("p", {}, text),
    action && button(action.label, act, { class: "primary" }),
    iconButton("close", t("dismiss"), dismissNotice),
  ]);
}
