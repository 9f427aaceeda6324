// The games of the text that is being checked, and what has become of each.

import { check } from "portalchess";
import { inBackground, outcomeOf } from "../background.js";
import { lang } from "../say.js";
import { alignment, carriedOver, choicesIn } from "./choices.js";
import { Review, acceptTheRest, playedIn } from "./review.js";
import { haveOtherPlayers } from "./sheets.js";
import { forget, idsOf, read, update } from "./store.js";

/** @import { Checked, Sheet } from "../worker.js" */
/** @typedef {Sheet & { id: string, number: number }} Listed Its ID is that of its answers. */
/** @typedef {ReturnType<typeof progressOf>[number]} Progress */

/** An edited game is looked for among so many of the nearest games that have changed. */
const GAMES_COMPARED = 8;
/** It is the same game if it still has this share of its cells. */
const LEAST_SHARE = 0.5;

/** Starts the check if it has not begun. */
export function checkedSheets() {
  const { text, copy, pieces } = read("sheets");
  return outcomeOf("checkSheets", text, copy, { pieces: pieces || undefined, lang });
}

/** @type {{ checked: Checked, sheets: string, games: Listed[] } | undefined} */
let listing;

/** @param {Checked} checked */
export function progressOf(checked) {
  const sheets = read("sheets").id;
  if (listing?.checked !== checked || listing.sheets !== sheets) {
    listing = { checked, sheets, games: listed(checked, sheets) };
    followEdits(listing.games, sheets);
  }
  return listing.games.map((game) => {
    const { repaired, isLikely, wanted } = read("answers", game.id);
    const needsLook = !game.isValid || game.copy !== undefined;
    return { ...game, repaired, isLikely, wanted, isOpen: needsLook && !repaired, needsLook };
  });
}

/**
 * @param {Checked} checked
 * @param {string} sheets The ID of the text.
 * @returns {Listed[]}
 */
function listed({ games }, sheets) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return games.map((game, index) => {
    const digest = digestOf([game.text, game.copy, game.pieces].join());
    counts.set(digest, (counts.get(digest) ?? 0) + 1);
    return { ...game, id: `${sheets}-${digest}-${counts.get(digest)}`, number: index + 1 };
  });
}

/** @param {string} text A short name for it: its FNV-1a hash. */
function digestOf(text) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/**
 * Hands the answers about each game whose text has changed to the game that it has become.
 * @param {Listed[]} games
 * @param {string} sheets
 */
function followEdits(games, sheets) {
  const [ids, seen] = [games.map(({ id }) => id), read("seen", sheets).ids].map(
    (it) => new Set(it),
  );
  const answered = idsOf("answers", sheets);
  let changed = games.filter(({ id }) => !seen.has(id) && !answered.includes(id));
  for (const id of answered.filter((it) => !ids.has(it))) {
    const answers = read("answers", id);
    const distance = (/** @type {Listed} */ game) => Math.abs(game.number - answers.number);
    const near = changed
      .toSorted((one, other) => distance(one) - distance(other))
      .slice(0, GAMES_COMPARED)
      .filter(({ text }) => !haveOtherPlayers(answers.text, text));
    const old = check(answers.text, { pieces: games[0].pieces })[0].cells;
    const heir = likeliest(near, old);
    if (!heir) continue;
    const { text, number, cells } = heir;
    const said = carriedOver(answers.said, old, cells);
    const wanted = answers.wanted || (answers.repaired && "again");
    const start = { stop: "", isAsking: false, repaired: "" };
    update("answers", { ...answers, ...start, text, number, said, wanted }, heir.id);
    forget("answers", id);
    changed = changed.filter((game) => game !== heir);
  }
  update("seen", { ids: [...ids] }, sheets);
}

/**
 * @param {Listed[]} games
 * @param {string[]} old The cells of a game before an edit.
 */
function likeliest(games, old) {
  const shared = games.map(({ cells }) => alignment(old, cells).filter((it) => it >= 0).length);
  const most = Math.max(...shared);
  return most >= LEAST_SHARE * old.length ? games[shared.indexOf(most)] : undefined;
}

/** @param {Listed} game Returns the ID of its answers. */
export function openAnswers({ id, text, number }) {
  update("answers", { text, number }, id);
  return id;
}

/** @param {Listed} game What its repair is to go by. */
export function optionsFor({ id, pieces, copy }) {
  const answers = read("answers", id);
  const { moves, rules } = choicesIn(answers.said);
  // Moves that repair adds after an overruled last one are taken out, and must leave no comment.
  const comments = !moves.some(({ isLast }) => isLast);
  return { pieces, rules, copy, played: playedIn(answers), comments, lang };
}

/** @param {Listed[]} games Each is to get its likeliest repair, which can still be overruled. */
export function wantRepairs(games) {
  for (const game of games) update("answers", { wanted: "likeliest" }, openAnswers(game));
}

function nextWanted() {
  const checked = checkedSheets().value;
  return checked && progressOf(checked).find((game) => game.wanted);
}

let isRepairing = false;

/** Repairs the games that wait for it, whichever screen is shown meanwhile. */
export async function repairWanted() {
  if (isRepairing) return;
  isRepairing = true;
  try {
    for (let game = nextWanted(); game; game = nextWanted()) await repairUnasked(game);
  } finally {
    isRepairing = false;
  }
}

/** @param {Listed} game */
async function repairUnasked(game) {
  const { id } = game;
  const options = optionsFor(game);
  const solved = await inBackground("solveUnasked", game.text, options).catch((error) => {
    update("answers", { wanted: "" }, id);
    throw error;
  });
  const { wanted } = read("answers", id);
  if (!wanted || JSON.stringify(optionsFor(game)) !== JSON.stringify(options)) return;
  const hasQuestions = new Review(id, solved).questions.length > 0;
  if (wanted === "likeliest" && hasQuestions) acceptTheRest(id);
  new Review(id, solved).record();
  update("answers", { wanted: "" }, id);
}
