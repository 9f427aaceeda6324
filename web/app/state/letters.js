// The piece letters and the language in which the player reads moves.

import { languages, spell } from "portalchess";
import { moveNumberOf } from "../../shared/fen.js";
import { lang } from "../say.js";
import { read } from "./store.js";

export function playersLetters() {
  const { pieces } = read("settings");
  return { pieces: languages().some(({ code }) => code === pieces) ? pieces : "en", lang };
}

/**
 * Such as "12... Sf6".
 * @param {{ fen: string, move: string }} played The move is in English.
 * @param {{ pieces: string, rules: string }} style
 */
export function numbered({ fen, move }, style) {
  return `${moveNumberOf(fen)} ${spell(fen, move, style)}`;
}

/** @param {string} text Moves in English, legal or not. */
export function inPlayersLetters(text) {
  const [english, own] = ["en", playersLetters().pieces].map(
    (code) => languages().find((it) => it.code === code)?.letters ?? "",
  );
  return text.replace(/[KQRBN]/g, (letter) => own[english.indexOf(letter)]);
}
