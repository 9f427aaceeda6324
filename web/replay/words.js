// Unpacking a move's words, as src/report/html/words.rs packs them.

const FIRST_LETTER = 0xe000;

/**
 * @param {string} packed
 * @param {string[]} squares Those of the route, and then that of a king in check.
 */
export function unpackWords(packed, squares) {
  const phrases = document.getElementById("phrases")?.getAttribute("content")?.split("|") ?? [];
  return packed
    .replace(/[\ue000-\uefff]/g, (letter) => `${phrases[letter.charCodeAt(0) - FIRST_LETTER]} `)
    .replace(/\{(\d)\}/g, (_, index) => squares[index])
    .trim();
}
