// Putting the messages into words.

import { sentence } from "../shared/dom.js";
import { worded } from "../shared/messages.js";
import { MESSAGES } from "./messages.js";

/** @typedef {keyof typeof MESSAGES} MessageKey */

/**
 * @param {MessageKey} key
 * @param {Record<string, string | number>} [values] For the places in braces.
 */
export const t = (key, values) => worded(MESSAGES[key], values);

/** @param {string} time In ISO 8601. */
export function timeOf(time) {
  const style = /** @type {const} */ ({ month: "short", hour: "numeric", minute: "2-digit" });
  return new Date(time).toLocaleString([], { day: "numeric", ...style });
}

/** @param {unknown} error Its message as a sentence. */
export const reasonOf = (error) => sentence(error instanceof Error ? error.message : String(error));
