// Texts by key, in the browser's storage. What it refuses is held until the page closes.

import { deleteLong, getLong, putLong } from "./database.js";

const PREFIX = "portalchess.";
/** localStorage holds about five million characters, and a file must leave room for the games. */
const LONGEST_LOCAL = 100_000;
/** Stands in localStorage for a long text. The time after it tells other tabs of a change. */
const ELSEWHERE = "indexedDB ";

/** @typedef {"full" | "refused"} Failure */

/** @type {Map<string, { text: string, failure?: Failure }>} What is not stored, or not yet. */
const held = new Map();
/** @type {Map<string, string>} */
const longTexts = new Map();
/** @type {(key: string) => void} */
let onChange = () => {};

/** @param {string} key */
function readLocal(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key */
export function readText(key) {
  const text = held.get(key)?.text ?? readLocal(key);
  return text?.startsWith(ELSEWHERE) ? (longTexts.get(key) ?? null) : text;
}

/**
 * A short text is stored before this returns.
 * @param {string} key
 * @param {string} text
 */
export async function writeText(key, text) {
  const entry = { text };
  const isLong = text.length > LONGEST_LOCAL;
  held.set(key, entry);
  onChange(key);
  try {
    if (isLong) await putLong(key, text);
    if (held.get(key) !== entry) return;
    localStorage.setItem(PREFIX + key, isLong ? ELSEWHERE + Date.now() : text);
    held.delete(key);
    if (isLong) longTexts.set(key, text);
    else dropLong(key);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    Object.assign(entry, { failure: isFull ? "full" : "refused" });
    onChange(key);
  }
}

/** @param {string} key */
export function removeText(key) {
  held.delete(key);
  dropLong(key);
  if (readLocal(key) !== null) localStorage.removeItem(PREFIX + key);
  // That may have made room for what was refused.
  for (const [other, { text, failure }] of [...held]) if (failure) writeText(other, text);
  onChange(key);
}

/** @param {string} key A text that cannot be deleted only takes room: nothing points to it. */
function dropLong(key) {
  if (longTexts.delete(key)) deleteLong(key).catch(() => {});
}

/** @param {string} key */
export const failureOf = (key) => held.get(key)?.failure;

export function storedKeys() {
  const keys = new Set(held.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Where storage is refused, there is only what is held.
  }
  return [...keys];
}

/** @param {string} key */
async function fetchLong(key) {
  if (!readLocal(key)?.startsWith(ELSEWHERE)) return;
  const text = await getLong(key).catch(() => undefined);
  if (text !== undefined) longTexts.set(key, text);
}

/** @param {(key: string) => void} listener Hears of changes by this tab and by others. */
export async function openStorage(listener) {
  onChange = listener;
  addEventListener("storage", async (event) => {
    const key = event.key?.slice(PREFIX.length) ?? "game";
    await fetchLong(key);
    onChange(key);
  });
  addEventListener("beforeunload", (event) => {
    if (held.size > 0) event.preventDefault();
  });
  await Promise.all(storedKeys().map(fetchLong));
}

/** Asks the browser not to delete the storage by itself. Resolves to whether it has promised. */
export async function askToPersist() {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
