// Views that are text, and have no board.

import { html } from "../../shared/dom.js";
import { actionRow, goTo } from "../forms.js";
import { t } from "../say.js";
import { anyFailure } from "../state/storage.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Outcome } from "../background.js" */
/** @import { Action, View } from "../types.js" */

/**
 * @param {string} title
 * @param {Child[]} children
 * @returns {View}
 */
export function pageView(title, ...children) {
  return { title, back: "#", element: html("div", { class: "page prose" }, ...children) };
}

/**
 * @param {string} title
 * @param {string} reason
 * @param {Action} wayOut
 */
export function failureView(title, reason, wayOut = toGames()) {
  return pageView(title, html("p", { role: "alert" }, reason), actionRow(wayOut));
}

export const toGames = () => ({ label: t("games-title"), act: () => goTo("#games") });

/** @param {string} hash Takes the place of the address, so that Back does not return here. */
export function redirect(hash) {
  location.replace(hash);
  return pageView(t("name"));
}

/**
 * What to show in place of work in the background that has no value yet.
 * @param {Outcome<unknown>} outcome
 * @param {string} doing
 */
export function progressNote({ error, retry }, doing) {
  if (!error) return [html("p", { class: "thinking", role: "status" }, doing)];
  const again = { label: t("try-again"), act: retry, isPrimary: true };
  return [html("p", { class: "bad", role: "alert" }, error), actionRow(again)];
}

export function storageWarning() {
  const failure = anyFailure();
  return failure && html("p", { class: "bad", role: "alert" }, t(`storage-${failure}`));
}
