// What the app says, in the player's language. Its words are in locales/*/app.ftl.

import { setWording } from "../shared/phrase.js";
import { languageAmong, wordedIn } from "./catalogue.js";

/** @import { Values } from "../shared/phrase.js" */

export let lang = "en";

/** @param {string} chosen If it is empty, the browser's languages decide. */
export function setLanguage(chosen) {
  lang = document.documentElement.lang = languageAmong([chosen, ...navigator.languages]);
}

/** @type {(id: string, values?: Values) => string} By its whole ID. */
export const worded = (id, values) => wordedIn(lang, id, values);
setWording(worded);

/** @type {(id: string, values?: Values) => string} By its ID without "app-". */
export const t = (id, values) => worded(`app-${id}`, values);

/** @type {(id: string, values?: Values) => string} A message to be stored: a line of JSON. */
export const noted = (id, values) => `${JSON.stringify({ id, values })}\n`;

/** @param {string} news Lines from `noted`. Any other is a sentence of an earlier release. */
export function retold(news) {
  const sentences = news.split("\n").map((line) => {
    try {
      const { id, values } = JSON.parse(line);
      return t(id, values);
    } catch {
      return line;
    }
  });
  return sentences.join(" ").trim();
}

/** @param {string} time In ISO 8601. */
export function timeOf(time) {
  const style = /** @type {const} */ ({ month: "short", hour: "numeric", minute: "2-digit" });
  // The browser's own tag has its region, which decides the order and the clock.
  const locale = navigator.languages.find((tag) => tag.startsWith(`${lang}-`)) ?? lang;
  return new Date(time).toLocaleString(locale, { day: "numeric", ...style });
}

/** Its message is whole sentences. That of the library's errors is a clause. */
export class AppError extends Error {}

/**
 * @param {unknown} error
 * @param {string} frame The message that makes a sentence of a clause.
 */
export function reasonOf(error, frame = "error") {
  if (error instanceof AppError) return error.message;
  return t(frame, { reason: error instanceof Error ? error.message : String(error) });
}
