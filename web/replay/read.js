// Reading back the games that src/report/html writes into the page.

import { readFen, writeFen } from "../shared/fen.js";
import { unpackWords } from "./words.js";

/** @import { Setup } from "../shared/fen.js" */
/** @import { Item, Listing, Route } from "../shared/types.js" */

/** @type {Record<string, Route["kind"]>} A route starts with one of these, unless it is direct. */
const ROUTE_KINDS = { P: "passage", C: "castle", S: "step", O: "placement", N: "null" };

/** @param {string | undefined} text */
const squaresIn = (text) => [...(text?.match(/[a-h][1-8]/g) ?? [])];

/** @param {Node | null} node */
const textOf = (node) => node?.textContent ?? "";

/**
 * @param {HTMLElement} article
 * @returns {Listing}
 */
export function readListing(article) {
  const names = [...article.querySelectorAll("dt")];
  return {
    number: Number(article.dataset.game),
    tags: Object.fromEntries(names.map((name) => [textOf(name), textOf(name.nextSibling)])),
    result: article.dataset.result ?? "*",
    hasProblem: article.querySelector("aside") !== null,
  };
}

/**
 * @param {string} label The move as it is shown, with its number if that is.
 * @param {string} data The fields that src/report/html/change.rs describes.
 * @param {Setup} before
 */
function readMove(label, data, before) {
  const [way, words, squares, clock, check, castling, enPassant, portals, state, over] =
    data.split("|");
  const isWhites = before.turn === "w";
  /** @type {Setup} */
  const after = {
    pieces: new Map(before.pieces),
    turn: isWhites ? "b" : "w",
    castling: castling || before.castling,
    enPassant: enPassant || "-",
    clock,
    number: isWhites ? before.number : String(Number(before.number) + 1),
    portals: portals ? portals.split(",") : before.portals,
  };
  for (const [, square, letter] of squares.matchAll(/(..)(.)/g)) {
    if (letter === ".") after.pieces.delete(square);
    else after.pieces.set(square, letter);
  }
  const route = { kind: ROUTE_KINDS[way[0]] ?? "direct", squares: squaresIn(way) };
  /** @type {Item} */
  const item = {
    kind: "move",
    number: before.number + (isWhites ? "." : "..."),
    san: label.slice(label.lastIndexOf(" ") + 1),
    words: unpackWords(words, [...route.squares, check]),
    scene: {
      fen: writeFen(after),
      route,
      check: check || null,
      state: state || null,
      is_over: Boolean(over),
    },
  };
  return { item, after };
}

/**
 * @param {HTMLElement} element Anything in the movetext but a move.
 * @returns {Item}
 */
function readElement(element) {
  const text = textOf(element);
  const { fen, check, state, over, marked } = element.dataset;
  switch (element.localName) {
    case "span":
      return fen
        ? { kind: "start", scene: { fen, check, state, is_over: over !== undefined } }
        : { kind: text === "(" ? "open" : "close" };
    case "aside": {
      const [heading, message, ...details] = [...element.children].map(textOf);
      const scene = fen ? { fen, check, marked: squaresIn(marked) } : null;
      return { kind: "problem", problem: { heading, message, details }, scene };
    }
    case "data":
      return { kind: "nag", nag: Number(element.getAttribute("value")) };
    case "b":
      return { kind: "result", text };
    case "s":
      return { kind: "unplayed", text };
    default:
      return { kind: "comment", text };
  }
}

/** @param {HTMLElement} article */
export function readItems(article) {
  /** @type {Item[]} */
  const items = [];
  /** @type {{ before: Setup, after: Setup }[]} The last move of each line that is open. */
  const lines = [];
  for (const node of article.querySelector("div")?.childNodes ?? []) {
    const line = lines[lines.length - 1];
    if (node instanceof Comment) {
      const { item, after } = readMove(textOf(node.previousSibling), node.data, line.after);
      lines[lines.length - 1] = { before: line.after, after };
      items.push(item);
    } else if (node instanceof HTMLElement) {
      const item = readElement(node);
      if (item.kind === "start") {
        const start = readFen(item.scene.fen);
        lines.push({ before: start, after: start });
      }
      if (item.kind === "open") lines.push({ before: line.before, after: line.before });
      if (item.kind === "close") lines.pop();
      items.push(item);
    }
  }
  return items;
}
