// What is said beside the board.

import { button, html } from "./dom.js";
import { turnOf } from "./fen.js";
import { phrase } from "./phrase.js";
import { trailOf } from "./tree.js";

/** @import { Scene, Stop } from "./types.js" */

/** @type {Record<string, string>} */
const RESULTS = { "1-0": "state-wins-white", "0-1": "state-wins-black", "1/2-1/2": "state-draw" };

/**
 * Whose turn it is, or how the game has ended.
 * @param {Scene} scene
 * @param {string} result
 */
export function stateOf(scene, result = "*") {
  if (result in RESULTS)
    return `${scene.is_over ? scene.state : phrase(RESULTS[result])} (${result})`;
  const turn = turnOf(scene.fen);
  return scene.state ?? phrase(scene.check ? `state-in-check-${turn}` : `state-to-move-${turn}`);
}

/**
 * @param {Scene} scene
 * @param {string} [result]
 */
export function stateElement(scene, result = "*") {
  const side = result in RESULTS ? "over" : turnOf(scene.fen);
  return html("p", { class: `state ${side}` }, stateOf(scene, result));
}

/**
 * The way from the main line to a variation. Each part leads back to its line.
 * @param {Stop} stop
 * @param {(stop: Stop) => void} go
 */
export function trailElement(stop, go) {
  const trail = trailOf(stop);
  const branch = trail[0]?.replaces;
  if (!branch) return null;
  const names = trail.slice(-2).map((line) => line.stops[0]?.title);
  const path = [...(trail.length > 2 ? ["…"] : []), ...names].join(" › ");
  const back = button(phrase("trail-main"), () => go(branch), { title: phrase("trail-back") });
  return html("p", { class: "trail" }, back, html("span", {}, phrase("trail-path", { path })));
}

/** @param {Stop} stop Its move in words, or what is wrong with it. The start has neither. */
export function wordsElement({ previous, problem, title, words }) {
  if (!previous) return null;
  const name = html("b", {}, problem ? `${title}.` : title);
  const attributes = { class: problem ? "words bad" : "words" };
  return html(
    "p",
    attributes,
    name,
    " ",
    problem ? phrase("reason", { reason: problem.message }) : words,
  );
}
