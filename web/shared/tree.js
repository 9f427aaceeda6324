// A game's items, linked into lines that can be walked.

import { phrase } from "./phrase.js";

/** @import { Item, Line, Scene, Stop } from "./types.js" */

export class Tree {
  /** @type {Line[]} By their numbers, so the main line is first. */
  lines = [{ number: 0, depth: 0, replaces: null, stops: [] }];
  /** @type {Map<Item, Stop>} */
  stops = new Map();

  /** @param {Item[]} items */
  constructor(items) {
    this.items = items;
    const open = [this.lines[0]];
    let errors = 0;
    for (const item of items) {
      const line = open[open.length - 1];
      const last = line.stops.at(-1);
      if (item.kind === "start") {
        this.#append(line, item, item.scene, { title: phrase("start") });
      } else if (item.kind === "move") {
        const title = `${item.number} ${item.san}`;
        const captured = item.captures?.map(({ piece }) => piece) ?? [];
        const { words, coordinate } = item;
        this.#append(line, item, item.scene, { title, words, coordinate, captured });
      } else if (item.kind === "problem" && item.scene) {
        const { problem } = item;
        errors += 1;
        const id = `error-${errors}`;
        this.#append(line, item, item.scene, { id, title: problem.heading, problem });
      } else if (item.kind === "open") {
        const replaces = last ?? line.replaces;
        const variation = { number: this.lines.length, depth: line.depth + 1, replaces, stops: [] };
        replaces?.variations.push(variation);
        this.lines.push(variation);
        open.push(variation);
      } else if (item.kind === "close") {
        open.pop();
      } else if (item.kind === "result" && last) {
        last.result = item.text;
      } else if (item.kind === "comment" || item.kind === "nag") {
        last?.notes.push(item);
      }
    }
  }

  /**
   * @param {Line} line
   * @param {Item} item
   * @param {Scene} scene
   * @param {Partial<Stop> & { title: string }} details
   */
  #append(line, item, scene, details) {
    const last = line.stops.at(-1);
    const previous = last ?? line.replaces?.previous ?? null;
    const ply = previous ? previous.ply + 1 : 0;
    const id = line.number ? `ply-${ply}-variation-${line.number}` : `ply-${ply}`;
    /** @type {Stop} */
    const stop = {
      id,
      ply,
      words: "",
      captured: [],
      notes: [],
      scene,
      line,
      previous,
      next: null,
      variations: [],
      ...details,
    };
    if (last) last.next = stop;
    line.stops.push(stop);
    this.stops.set(item, stop);
  }

  /**
   * The stop with this ID, or else the nearest one.
   * @param {string} id
   * @returns {Stop | undefined}
   */
  find(id) {
    const stops = [...this.stops.values()];
    const exact = stops.find((stop) => stop.id === id);
    if (exact) return exact;
    if (id.startsWith("error")) return stops.findLast((stop) => stop.problem) ?? stops[0];
    const ply = Number(/ply-(\d+)/.exec(id)?.[1] ?? 0);
    const named = this.lines[Number(/variation-(\d+)/.exec(id)?.[1])];
    const line = named?.stops.length ? named : this.lines[0];
    return line.stops.findLast((stop) => stop.ply <= ply) ?? line.stops[0];
  }
}

/** @param {Line[]} lines */
const firstMoveOf = (lines) => lines.find((line) => line.stops.length > 0)?.stops[0];

/**
 * The alternatives to a line's first move that come after it, and then those to the moves that it
 * is itself an alternative to.
 * @param {Stop} stop
 * @returns {Line[]}
 */
function laterAlternatives(stop) {
  const later = [];
  for (let at = stop; at === at.line.stops[0] && at.line.replaces; at = at.line.replaces) {
    const { variations } = at.line.replaces;
    later.push(...variations.slice(variations.indexOf(at.line) + 1));
  }
  return later;
}

/**
 * The start of a variation on this move, or else of the next alternative, or of one on the reply.
 * @param {Stop} stop
 */
export function variationAt(stop) {
  const onReply = stop.next?.variations ?? [];
  return firstMoveOf([...stop.variations, ...laterAlternatives(stop), ...onReply]);
}

/**
 * The variations that lead to a stop, outermost first.
 * @param {Stop} stop
 */
export function trailOf(stop) {
  const trail = [];
  for (let { line } = stop; line.replaces; line = line.replaces.line) trail.unshift(line);
  return trail;
}
