// The words of both pages, which are in locales/*/page.ftl. Each page has its own way to them.

/** @typedef {Record<string, string | number>} Values */

/** @type {(id: string, values: Values) => string} */
let wordPhrase = (id) => id;

/** @param {typeof wordPhrase} wording Puts a message into words, by its whole ID. */
export function setWording(wording) {
  wordPhrase = wording;
}

/**
 * @param {string} id Without its "page-".
 * @param {Values} values
 */
export const phrase = (id, values = {}) => wordPhrase(`page-${id}`, values);
