// How a game stood after each move. The light part is White's share of the winning chances.

import { fill, html, svg } from "./dom.js";
import { turnOf } from "./fen.js";
import { phrase } from "./phrase.js";

/** @import { Stop } from "./types.js" */

/** Lichess's curve from a lead in pawns to chances. */
const STEEPNESS = 0.184;
const BLUNDER_NAG = 4;

/** @param {Stop} stop White's chances from -1 to 1, if it has "[%eval 0.35,20]" or "[%eval #-2]". */
function evaluatedAt({ notes }) {
  const comments = notes.map((note) => (note.kind === "comment" ? note.text : "")).join();
  const [, mate, score] = /\[%eval\s+(#?)([+-]?\d*\.?\d+)/.exec(comments) ?? [];
  if (!score) return undefined;
  return mate ? Math.sign(Number(score)) : Math.tanh(STEEPNESS * Number(score));
}

/** @param {Stop} stop Lichess gives a checkmate no score. */
const mateAt = ({ title, scene }) =>
  title.endsWith("#") ? (turnOf(scene.fen) === "white" ? -1 : 1) : undefined;

export class Graph {
  #picture = svg("svg", {
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": phrase("graph"),
  });
  element = html("div", { class: "graph", hidden: true }, this.#picture);
  #cursor = svg("path", { class: "cursor" });
  /** @type {Stop[]} */
  #stops = [];

  /** @param {(stop: Stop) => void} onChoose */
  constructor(onChoose) {
    this.element.addEventListener("click", ({ clientX }) => {
      const { left, width } = this.#picture.getBoundingClientRect();
      const share = Math.min(Math.max((clientX - left) / width, 0), 1);
      onChoose(this.#stops[Math.round(share * (this.#stops.length - 1))]);
    });
  }

  /**
   * @param {Stop[]} stops The main line. Without a score there is no graph.
   * @param {(stop: Stop) => number | undefined} chancesAt
   */
  load(stops, chancesAt = evaluatedAt) {
    this.#stops = stops;
    this.element.hidden = stops.length < 2 || stops.every((it) => chancesAt(it) === undefined);
    const points = stops.flatMap((stop, x) => {
      const chances = mateAt(stop) ?? chancesAt(stop);
      return chances === undefined ? [] : { stop, x, y: -chances.toFixed(3) };
    });
    if (this.element.hidden) return;
    const end = stops.length - 1;
    const outline = points.map(({ x, y }) => `L${x} ${y}`).join("");
    const blunders = points.filter(({ stop }) =>
      stop.notes.some((note) => note.kind === "nag" && note.nag === BLUNDER_NAG),
    );
    this.#picture.setAttribute("viewBox", `0 -1 ${end} 2`);
    fill(this.#picture, [
      svg("path", { class: "lead", d: `M0 1V${points[0].y}${outline}H${end}V1z` }),
      svg("path", { class: "level", d: `M0 0H${end}` }),
      this.#cursor,
      ...blunders.map(({ x, y }) => svg("path", { class: "blunder", d: `M${x} ${y}h0` })),
    ]);
  }

  /** @param {Stop | undefined} stop One of a variation has no place in it. */
  mark(stop) {
    this.#cursor.setAttribute("d", stop?.line.number === 0 ? `M${stop.ply} -1V1` : "");
  }
}
