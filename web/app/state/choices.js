// A person's choices about a sheet. Each is tied to its cell, and outlives edits elsewhere.

import { diffArrays } from "diff";

/** @import { Answer, Choice } from "./state.js" */

/** @param {readonly Choice[]} said Of two choices about one thing, the later counts. */
export function choicesIn(said) {
  return {
    moves: said.filter((choice) => "ply" in choice),
    isAccepted: said.some((choice) => "isAccepted" in choice),
    rules: said.findLast((choice) => "rules" in choice)?.rules,
  };
}

/**
 * For each of the old cells, its index among the new ones, or -1.
 * @param {string[]} old
 * @param {string[]} cells
 */
export function alignment(old, cells) {
  let next = 0;
  return diffArrays(old, cells).flatMap(({ added, removed, value }) => {
    if (removed) return value.map(() => -1);
    const start = next;
    next += value.length;
    return added ? [] : value.map((_, index) => start + index);
  });
}

/**
 * The cells between the nearest that are matched before `index` and from it on.
 * @param {number[]} matches An alignment.
 * @param {number} index
 * @param {number} count How many new cells there are.
 */
function gapAt(matches, index, count) {
  const before = matches.findLastIndex((match, at) => at < index && match >= 0);
  const after = matches.findIndex((match, at) => at >= index && match >= 0);
  return {
    old: [before + 1, after < 0 ? matches.length : after],
    new: [before < 0 ? 0 : matches[before] + 1, after < 0 ? count : matches[after]],
  };
}

/**
 * The cells from which a move is read. For a move that was left out, the range is empty.
 * @param {(string | null)[]} written What the sheet has for each move.
 * @param {string[]} cells
 * @param {number} ply
 * @returns {Answer["cells"]}
 */
export function cellsOf(written, cells, ply) {
  const matches = alignment(
    written.map((text) => text ?? ""),
    cells,
  );
  if (matches[ply] >= 0) return [matches[ply], matches[ply] + 1];
  const [from, to] = gapAt(matches, ply, cells.length).new;
  return [from, to];
}

/**
 * The choices that still hold after an edit: all but those whose own cells have changed.
 * @param {readonly Choice[]} said
 * @param {string[]} old The cells before the edit.
 * @param {string[]} cells
 * @returns {Choice[]}
 */
export function carriedOver(said, old, cells) {
  const matches = alignment(old, cells);
  return said.flatMap((/** @type {Choice} */ choice) =>
    "ply" in choice ? (carried(choice, matches, cells.length) ?? []) : choice,
  );
}

/**
 * @param {Answer} answer
 * @param {number[]} matches
 * @param {number} count How many cells there are now.
 * @returns {Answer | undefined}
 */
function carried({ ply, move, held, isLast, cells: [from, to] = [ply, ply + 1] }, matches, count) {
  const gap = gapAt(matches, from, count);
  const isFilled = from === to && gap.new[1] - gap.new[0] > gap.old[1] - gap.old[0];
  if (isFilled || matches.slice(from, to).includes(-1)) return undefined;
  const start = from < to ? matches[from] : Math.min(gap.new[0] + from - gap.old[0], gap.new[1]);
  const rows = rowsGained(start - from, ply - from);
  /** @param {string} numbered */
  const renumbered = (numbered) => numbered.replace(/^\d+/, (number) => `${Number(number) + rows}`);
  const end = start + to - from;
  return {
    ply: ply + 2 * rows,
    move: renumbered(move),
    held: held.filter((_, index) => matches[to + index] === end + index).map(renumbered),
    isLast: isLast && end === count,
    cells: [start, end],
  };
}

/**
 * How far a move's number changes. Cells that only write down what the repair had put in, or take
 * out what it had dropped, change nothing.
 * @param {number} gained How many more cells stand before the move now.
 * @param {number} omitted How many more moves than cells came before it.
 */
function rowsGained(gained, omitted) {
  const foreseen = Math.min(Math.max(gained, Math.min(omitted, 0)), Math.max(omitted, 0));
  return Math.trunc((gained - foreseen) / 2);
}
