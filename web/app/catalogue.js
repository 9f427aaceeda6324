// The languages of the app, and their messages in words.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";

/** @import { Values } from "../shared/phrase.js" */

export const LANGUAGES = Object.keys(CATALOGUE);

/** English in wide letters, which shows any word that does not come from the catalogue. */
const MADE_UP = "qps";
const TO_FULL_WIDTH = 0xfee0;

/** @type {Map<string, FluentBundle>} */
const bundles = new Map();

/** @param {string} text */
const widened = (text) =>
  text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + TO_FULL_WIDTH));

/** @param {string} lang */
function bundleOf(lang) {
  let bundle = bundles.get(lang);
  if (!bundle) {
    const isMadeUp = lang === MADE_UP;
    const tag = isMadeUp ? "en" : lang;
    // The marks that isolate values would be copied along with a move or a name.
    const options = { useIsolating: false, transform: isMadeUp ? widened : undefined };
    bundles.set(lang, (bundle = new FluentBundle(tag, options)));
    bundle.addResource(new FluentResource(CATALOGUE[tag]));
  }
  return bundle;
}

/** @param {readonly string[]} tags Such as "pl-PL". Returns the first that has a language here. */
export function languageAmong(tags) {
  const named = tags.flatMap((tag) => [tag, tag.split("-")[0]]);
  return named.find((tag) => tag === MADE_UP || LANGUAGES.includes(tag)) ?? "en";
}

/**
 * A message that the language lacks is in English. One that English lacks too is shown as its ID.
 * @param {string} lang
 * @param {string} id
 * @param {Values} values
 * @returns {string}
 */
export function wordedIn(lang, id, values = {}) {
  const bundle = bundleOf(lang);
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) return lang === "en" ? id : wordedIn("en", id, values);
  // Most numbers here are those of lines and games, which have no groups of digits.
  const entries = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? new FluentNumber(value, { useGrouping: false }) : value,
  ]);
  return bundle.formatPattern(pattern, Object.fromEntries(entries));
}
