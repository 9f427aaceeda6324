// The stored games. Each has its own key, so two tabs never overwrite each other's games.

import { Game } from "portalchess";
import { askToPersist, failureOf, readText, removeText, storedKeys, writeText } from "./storage.js";
import { announce, forget } from "./store.js";

/** @import { Color, Computer, Kept } from "./state.js" */

export const GAME_PREFIX = "game.";

/** @type {Promise<unknown> | undefined} */
let asking;
let isPersistent = false;

/** Whether the browser has promised to keep the games. It is asked once there are some. */
export function areGamesSafe() {
  asking ??= askToPersist().then((answer) => {
    isPersistent = answer;
    if (answer) announce("game");
  });
  return isPersistent;
}

export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/** @param {string} id */
export const recordText = (id) => readText(GAME_PREFIX + id);

/** @param {string} id */
export const whyUnsaved = (id) => failureOf(GAME_PREFIX + id);

/**
 * @param {unknown} value From storage or from a link.
 * @returns {Color | null}
 */
export const asColor = (value) => (value === "white" || value === "black" ? value : null);

/**
 * @param {any} value From storage or from a link.
 * @returns {Computer | null}
 */
export function asComputer(value) {
  const color = asColor(value?.color);
  return color && [1, 2, 3, 4, 5].includes(value.level) ? { color, level: value.level } : null;
}

/**
 * @param {string} ppgn
 * @param {string} saved
 * @returns {Kept}
 */
export function newRecord(ppgn, saved = new Date().toISOString()) {
  const unshared = { identity: null, side: null, exchanged: null, heard: null };
  return {
    version: 2,
    ppgn,
    started: saved,
    saved,
    computer: null,
    ...unshared,
    renamed: {},
    versions: [],
    isDeleted: false,
  };
}

/**
 * @param {string | null} text
 * @returns {Kept | undefined} Nothing if it is missing, damaged, or from a later version.
 */
export function parseRecord(text) {
  try {
    const stored = JSON.parse(text ?? "");
    if (typeof stored.ppgn !== "string" || isNaN(Date.parse(stored.saved))) return undefined;
    const first = {
      ...newRecord(stored.ppgn, stored.saved),
      computer: asComputer(stored.computer),
    };
    if (stored.version === 1) return first;
    return stored.version === 2 ? { ...first, ...stored } : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} id */
export const loadRecord = (id) => parseRecord(recordText(id));

/**
 * @param {Kept | undefined} kept
 * @returns {kept is Kept}
 */
export function hasLegalGame(kept) {
  try {
    Game.read(kept?.ppgn ?? "").free();
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} id
 * @param {Kept} kept
 */
export function saveRecord(id, kept) {
  writeText(GAME_PREFIX + id, JSON.stringify(kept));
  areGamesSafe();
}

/**
 * @param {string} ppgn
 * @param {Partial<Kept>} fields
 * @returns {string} Its ID.
 */
export function addRecord(ppgn, fields) {
  const id = newId();
  saveRecord(id, { ...newRecord(ppgn), ...fields });
  return id;
}

/** @param {string} id It goes for good, with all that is remembered about it. */
export function eraseRecord(id) {
  removeText(GAME_PREFIX + id);
  forget("place", id);
  forget("trial", id);
  forget("answers", id);
}

/** The one saved last is first. */
export function allRecords() {
  const keys = storedKeys().filter((key) => key.startsWith(GAME_PREFIX));
  const ids = keys.map((key) => key.slice(GAME_PREFIX.length));
  const records = ids.map((id) => ({ id, kept: loadRecord(id) }));
  return records.sort((a, b) => (b.kept?.saved ?? "").localeCompare(a.kept?.saved ?? ""));
}
