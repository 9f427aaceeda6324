// Finding games by what a person types: names, a round, a result.

import { phrase } from "./phrase.js";

/** @type {Record<string, string>} The letters that Unicode does not take apart into accents. */
const PLAIN = { ł: "l", ø: "o", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th" };

/**
 * @param {string} text Loses capitals, accents and apostrophes, so "zoltek" finds "Żółtek".
 * @returns {string[]}
 */
function wordsIn(text) {
  const bare = text.toLowerCase().normalize("NFD");
  const folded = bare.replace(/[\p{M}'’‘`´ʼ]/gu, "").replace(/./g, (it) => PLAIN[it] ?? it);
  // A round is one word with its number, so that it matches no date and no game's number.
  const round = phrase("games-round", { round: "" }).toLowerCase();
  const joined = folded.replaceAll("½", "1/2").replaceAll(round, `${round.trim()}:`);
  return joined.match(/[\p{L}\p{N}]+(?:(?::|(?<=\d)[-./])[\p{L}\p{N}]+)*/gu) ?? [];
}

/**
 * "1" is round 1 or board 1.3, but not round 12.
 * @type {(word: string, term: string) => boolean}
 */
const isWhole = (word, term) => word === term || word.startsWith(`${term}.`);

/**
 * @param {string[]} descriptions All that can be searched for in each game.
 * @returns {(query: string) => number[]} The indices of those that have every word of a query.
 */
export function filterOver(descriptions) {
  const games = descriptions.map(wordsIn);
  const fillers = wordsIn(phrase("games-versus"));
  /**
   * @param {string} term "so" is the player So if there is one, and else any part of a word.
   * @param {boolean} isFirstName It may be cut short, as in "Aronian, L".
   */
  function testFor(term, isFirstName) {
    if (isFirstName) return (/** @type {string} */ word) => word.startsWith(term);
    const isKnown =
      term.includes(":") || games.some((it) => it.some((word) => isWhole(word, term)));
    return (/** @type {string} */ word) => (isKnown ? isWhole(word, term) : word.includes(term));
  }
  return (query) => {
    const firstNames = query
      .split(",")
      .slice(1)
      .map((part) => wordsIn(part)[0]);
    /** @param {string} term */
    const isFirstName = (term) =>
      /^\p{L}/u.test(term) && (term.length === 1 || firstNames.includes(term));
    const terms = wordsIn(query).filter((term, index) => index === 0 || !fillers.includes(term));
    const tests = terms.map((term) => testFor(term, isFirstName(term) && !term.includes(":")));
    return [...games.keys()].filter((index) => tests.every((test) => games[index].some(test)));
  };
}
