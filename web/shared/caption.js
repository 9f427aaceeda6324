// What is said beside the board.

import { button, html, sentence } from "./dom.js";
import { playerToMove, readFen } from "./fen.js";
import { trailOf } from "./tree.js";

/** @import { Scene, Stop } from "./types.js" */

/** @type {Record<string, string>} */
const RESULTS = { "1-0": "White wins", "0-1": "Black wins", "1/2-1/2": "Draw" };

/**
 * Whose turn it is, or how the game has ended.
 * @param {Scene} scene
 * @param {string} result
 */
export function stateOf(scene, result = "*") {
  if (result in RESULTS) {
    const isExplained = /^(Checkmate|Stalemate|Draw)/.test(scene.state ?? "");
    return `${isExplained ? scene.state : RESULTS[result]} (${result})`;
  }
  const player = playerToMove(readFen(scene.fen));
  return scene.state ?? `${player} to move${scene.check ? ", in check" : ""}`;
}

/**
 * @param {Scene} scene
 * @param {string} [result]
 */
export function stateElement(scene, result) {
  const isOver = result !== undefined && result in RESULTS;
  const side = isOver ? "over" : playerToMove(readFen(scene.fen)).toLowerCase();
  return html("p", { class: `state ${side}` }, stateOf(scene, result));
}

/**
 * The way from the main line to a variation. Each part leads back to its line.
 * @param {Stop} stop
 * @param {(stop: Stop) => void} go
 */
function trailElement(stop, go) {
  const trail = trailOf(stop);
  const branch = trail[0]?.replaces;
  if (!branch) return null;
  const names = trail.slice(-2).map((line) => line.stops[0]?.title);
  const path = [...(trail.length > 2 ? ["…"] : []), ...names].join(" › ");
  const back = button("Main line", () => go(branch), { title: "Back to the main line (Escape)" });
  return html("p", { class: "trail" }, back, html("span", {}, `› Variation ${path}`));
}

/**
 * @param {Stop} stop
 * @param {(stop: Stop) => void} go
 */
export function captionOf(stop, go) {
  const words = stop.problem ? sentence(stop.problem.message) : stop.words;
  const title = html("b", {}, stop.problem ? `${stop.title}.` : stop.title);
  const move = html("p", { class: stop.problem ? "words bad" : "words" }, title, " ", words);
  const state = !stop.problem && stateElement(stop.scene, stop.result);
  return [html("div", { class: "standing" }, state, trailElement(stop, go)), stop.previous && move];
}
