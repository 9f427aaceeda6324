// Texts by key, in the browser's storage. What it refuses is held until the page closes.

import { AppError, t } from "../say.js";
import { deleteLong, getLong, putLong } from "./database.js";

const PREFIX = "portalchess.";
/** localStorage holds about five million characters, and a file must leave room for the games. */
const LONGEST_LOCAL = 100_000;
/** Stands in localStorage for a long text. The time after it tells other tabs of a change. */
const ELSEWHERE = "indexedDB ";

/** @typedef {"full" | "refused"} Failure */
/** @typedef {{ text: string, failure?: Failure, writing?: Promise<void> }} Unsaved */

/** @type {Map<string, Unsaved>} What is not stored, or not yet. */
const held = new Map();
/** @type {Map<string, string | null>} A long text that could not be read has no entry. */
const longTexts = new Map();
/** @type {(key: string) => void} */
let onChange = () => {};

/** A text is stored, but cannot be read now. It must not be taken for an empty one. */
export class ReadError extends AppError {
  message = t("storage-unread");
}

/** A browser that refuses all storage has nothing stored. */
function localOrNone() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** @param {string} key */
function readLocal(key) {
  try {
    return localOrNone()?.getItem(PREFIX + key) ?? null;
  } catch {
    throw new ReadError();
  }
}

/** @param {string} key It throws a `ReadError`. */
export function readText(key) {
  const text = held.get(key)?.text ?? readLocal(key);
  if (!text?.startsWith(ELSEWHERE)) return text;
  const long = longTexts.get(key);
  if (long === undefined) throw new ReadError();
  return long;
}

/**
 * A short text is stored before this returns. `allWritten` waits for a long one.
 * @param {string} key
 * @param {string} text
 */
export function writeText(key, text) {
  /** @type {Unsaved} */
  const entry = { text, failure: held.get(key)?.failure };
  held.set(key, entry);
  onChange(key);
  entry.writing = store(key, entry).then(() => (entry.failure ? undefined : storeRefused()));
}

/**
 * @param {string} key
 * @param {Unsaved} entry
 */
async function store(key, entry) {
  const { text, failure } = entry;
  const isLong = text.length > LONGEST_LOCAL;
  try {
    if (isLong) await putLong(key, text);
    if (held.get(key) !== entry) return;
    localStorage.setItem(PREFIX + key, isLong ? ELSEWHERE + Date.now() : text);
    held.delete(key);
    entry.failure = undefined;
    if (isLong) longTexts.set(key, text);
    else dropLong(key);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    entry.failure = isFull ? "full" : "refused";
  }
  if (entry.failure !== failure) onChange(key);
}

/** Tries again, since the storage may have room now, or be open again. */
function storeRefused() {
  for (const [key, entry] of held) if (entry.failure) entry.writing = store(key, entry);
}

/** Resolves once each write so far has succeeded or failed. */
export const allWritten = () => Promise.all([...held.values()].map(({ writing }) => writing));

/** @param {string} key Goes back to what is stored, after a write has failed. */
export function abandonWrite(key) {
  held.delete(key);
  onChange(key);
}

/** @param {string} key */
export function removeText(key) {
  held.delete(key);
  localOrNone()?.removeItem(PREFIX + key);
  dropLong(key);
  storeRefused();
  onChange(key);
}

/** @param {string} key A text that cannot be deleted only takes room: nothing points to it. */
function dropLong(key) {
  if (longTexts.delete(key)) deleteLong(key).catch(() => {});
}

/** @param {string} key */
export const failureOf = (key) => held.get(key)?.failure;

/** Why something is not stored, if anything is not. */
export const anyFailure = () => [...held.values()].find(({ failure }) => failure)?.failure;

export function storedKeys() {
  const local = Object.keys(localOrNone() ?? {}).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...held.keys(), ...local.map((key) => key.slice(PREFIX.length))])];
}

/** @param {string} key */
async function fetchLong(key) {
  try {
    if (readLocal(key)?.startsWith(ELSEWHERE)) longTexts.set(key, (await getLong(key)) ?? null);
  } catch {
    longTexts.delete(key);
  }
}

/** Reads the long texts that are not at hand, and writes what was refused. */
export async function retryStorage() {
  storeRefused();
  const unread = storedKeys().filter((key) => !longTexts.has(key));
  await Promise.all(unread.map(fetchLong));
}

/** @param {(key: string) => void} listener Hears of changes by this tab and by others. */
export function openStorage(listener) {
  onChange = listener;
  addEventListener("storage", async (event) => {
    const key = event.key?.slice(PREFIX.length) ?? "game";
    await fetchLong(key);
    onChange(key);
  });
  addEventListener("beforeunload", (event) => {
    storeRefused();
    if (held.size > 0) event.preventDefault();
  });
  return retryStorage();
}

/** Asks the browser not to delete the storage by itself. Resolves to whether it has promised. */
export async function askToPersist() {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
