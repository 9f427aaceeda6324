// The stored games. Each has its own key, so two tabs never overwrite each other's games.

import { askToPersist, failureOf, readText, removeText, storedKeys, writeText } from "./storage.js";
import { announce, forget } from "./store.js";

/** @import { Color, Computer, Kept } from "./state.js" */

const PREFIX = "game.";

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
export const recordText = (id) => readText(PREFIX + id);

/** @param {string} id */
export const whyUnsaved = (id) => failureOf(PREFIX + id);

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
 * A record of version 2 from the fields that version 1 has.
 * @param {Pick<Kept, "ppgn" | "saved" | "computer">} fields
 * @returns {Kept}
 */
function migrated({ ppgn, saved, computer }) {
  const added = {
    identity: null,
    side: null,
    exchanged: null,
    heard: null,
    versions: [],
    isDeleted: false,
  };
  return { version: 2, ppgn, started: saved, saved, computer: asComputer(computer), ...added };
}

/**
 * @param {string} id
 * @returns {Kept | undefined} Nothing if it is missing, damaged, or from a later version.
 */
export function loadRecord(id) {
  try {
    const stored = JSON.parse(recordText(id) ?? "");
    if (typeof stored.ppgn !== "string" || isNaN(Date.parse(stored.saved))) return undefined;
    if (stored.version === 1) return migrated(stored);
    return stored.version === 2 ? { ...migrated(stored), ...stored } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} id
 * @param {Kept} kept
 */
export function saveRecord(id, kept) {
  writeText(PREFIX + id, JSON.stringify(kept));
  areGamesSafe();
}

/**
 * @param {string} ppgn
 * @param {Partial<Kept>} fields
 * @returns {string} Its ID.
 */
export function addRecord(ppgn, fields) {
  const id = newId();
  const saved = new Date().toISOString();
  saveRecord(id, { ...migrated({ ppgn, saved, computer: null }), ...fields });
  return id;
}

/** @param {string} id It goes for good, with all that is remembered about it. */
export function eraseRecord(id) {
  removeText(PREFIX + id);
  forget("place", id);
  forget("trial", id);
  forget("answers", id);
}

/** The one saved last is first. */
export function allRecords() {
  const keys = storedKeys().filter((key) => key.startsWith(PREFIX));
  const ids = keys.map((key) => key.slice(PREFIX.length));
  const records = ids.map((id) => ({ id, kept: loadRecord(id) }));
  return records.sort((a, b) => (b.kept?.saved ?? "").localeCompare(a.kept?.saved ?? ""));
}
