// The positions that a newcomer solves. Their words are in app.ftl, under their names.

import { Game } from "portalchess";

/**
 * @typedef {object} Lesson
 * @property {"passage" | "step" | "blocked" | "double" | "check"} name
 * @property {string} fen
 * @property {string} solution
 */

/** @type {Lesson[]} */
export const LESSONS = [
  { name: "passage", fen: "6k1/1q3ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1 d4,b5", solution: "Rd4>xb7" },
  { name: "step", fen: "6k1/5ppp/5q2/8/8/4P3/5PPP/6K1 w - - 0 1 d4,f6", solution: "Oe3>xf6" },
  { name: "blocked", fen: "6k1/1r3ppp/8/5N2/8/8/5PPP/1R4K1 w - - 0 1 b4,f5", solution: "Rxb7" },
  { name: "double", fen: "6k1/5ppp/8/5q2/2n5/8/5PPP/5BK1 w - - 0 1 c4,f5", solution: "Bxc4>xf5" },
  { name: "check", fen: "6rk/6p1/8/8/8/8/5PPP/R5K1 w - - 0 1 c4,h5", solution: "Rc1+" },
];

/** @param {Lesson} lesson */
export function solutionOf({ fen, solution }) {
  return /** @type {import("portalchess").Move} */ (new Game({ fen }).play(solution).move);
}
