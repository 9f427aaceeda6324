// The whole app as one file of PPGN, and bringing it back. The format is in docs/web.md.

import { pack, unpack } from "../sharing/packing.js";
import { Merger } from "./merge.js";
import { GAME_PREFIX, allRecords, hasLegalGame, parseRecord } from "./records.js";
import { BACKUP_MARK, joinAnswers, restoreSheets } from "./sheets.js";
import { abandonWrite, allWritten, anyFailure, failureOf, readText } from "./storage.js";
import { storedKeys, writeText } from "./storage.js";
import { DEFAULTS, parsePart, read, update } from "./store.js";

/** @import { Failure } from "./storage.js" */
/** @typedef {Record<string, string>} Entries Each stored text by its key. */

const VERSION = "1";
/** The standard of PGN allows lines of 255 characters. */
const LINES = /.{1,200}/g;
/** A phone has no memory for more. */
const MOST_BYTES = 1 << 28;

export async function backupText() {
  const games = allRecords().flatMap(({ kept }) =>
    hasLegalGame(kept) && !kept.isDeleted ? kept.ppgn : [],
  );
  const entries = Object.fromEntries(storedKeys().map((key) => [key, readText(key)]));
  const lines = `${VERSION}/${await pack(entries)}`.match(LINES) ?? [];
  return [...games, ...lines.map((line) => BACKUP_MARK + line), ""].join("\n");
}

/**
 * @param {string} text
 * @returns {Promise<Entries | undefined>} Nothing if they cannot be read. A plain file has none.
 */
async function entriesIn(text) {
  const lines = [...text.matchAll(new RegExp(`${BACKUP_MARK}(\\S*)`, "g"))];
  if (lines.length === 0) return {};
  const [version, data, length] = lines
    .map(([, part]) => part)
    .join("")
    .split("/");
  if (version !== VERSION) return undefined;
  try {
    const entries = Object.entries(await unpack(data, Math.min(Number(length), MOST_BYTES)));
    return Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
  } catch {
    return undefined;
  }
}

/**
 * @typedef {object} Restored
 * @property {number} stored How many of the file's games are in Games.
 * @property {number} parted
 * @property {Failure} [failure] Why the rest is not stored.
 * @property {boolean} isDamaged Whether only the games themselves could be read.
 */

/**
 * Merges a file with what is here. It stops at the first game that the storage refuses.
 * @param {string} text
 * @param {string[]} games Its legal games.
 * @returns {Promise<Restored>}
 */
export async function restore(text, games) {
  const entries = await entriesIn(text);
  const records = Object.entries(entries ?? {}).flatMap(([key, value]) => {
    const kept = key.startsWith(GAME_PREFIX) ? parseRecord(value) : undefined;
    return hasLegalGame(kept) ? { id: key.slice(GAME_PREFIX.length), kept } : [];
  });
  records.sort((one, other) => other.kept.saved.localeCompare(one.kept.saved));
  const merger = new Merger(records.map(({ id }) => id));
  const steps = [
    ...records.map(({ id, kept }) => ({
      add: () => merger.addStored(id, kept),
      isListed: !kept.isDeleted,
    })),
    ...games.map((ppgn) => ({ add: () => merger.addText(ppgn), isListed: true })),
  ];
  const stored = new Set();
  const unsavedBefore = new Set(storedKeys().filter(failureOf));
  /** @param {Failure} [failure] */
  const outcome = (failure) => ({
    stored: stored.size,
    parted: merger.parted,
    failure,
    isDamaged: !entries,
  });
  for (const { add, isListed } of steps) {
    const key = GAME_PREFIX + add();
    await allWritten();
    const failure = failureOf(key);
    if (failure) {
      if (!unsavedBefore.has(key)) abandonWrite(key);
      return outcome(failure);
    }
    if (isListed) stored.add(key);
  }
  const merged = new Set(records.map(({ id }) => GAME_PREFIX + id));
  restoreOthers(Object.entries(entries ?? {}).filter(([key]) => !merged.has(key)));
  await allWritten();
  return outcome(anyFailure());
}

/** @param {[string, string][]} entries All but the games. What has been chosen here stays. */
function restoreOthers(entries) {
  const { settings, sheets, shelf, ...others } = Object.fromEntries(entries);
  for (const [key, text] of Object.entries(others)) {
    const [part, id] = key.split(".");
    if (readText(key) === null) writeText(key, text);
    else if (part === "answers") joinAnswers(id, parsePart(part, text));
  }
  if (settings) {
    const [own, theirs] = [read("settings"), parsePart("settings", settings)];
    const usual = new Map(Object.entries(DEFAULTS.settings));
    const chosen = Object.entries(own).filter(([name, value]) => value !== usual.get(name));
    const solved = [...new Set([...own.solved, ...theirs.solved])];
    update("settings", { ...theirs, ...Object.fromEntries(chosen), solved });
  }
  restoreSheets(parsePart("sheets", sheets), parsePart("shelf", shelf).earlier);
}
