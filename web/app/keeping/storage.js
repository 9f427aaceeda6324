// The games on this device. Each has its own key, so two tabs never overwrite each other's games.
// The format is promised for good: see docs/app.md.

/**
 * @typedef {object} Stored
 * @property {1} version
 * @property {string} ppgn
 * @property {string} saved The time, in ISO 8601.
 * @property {Computer | null} computer
 */
/** @typedef {{ color: "white" | "black", level: number }} Computer */

const PREFIX = "portalchess.game.";

/** @type {Map<string, { json: string, reason: string }>} What the browser would not take. */
const unsaved = new Map();

/** @param {string} id */
export const whyUnsaved = (id) => unsaved.get(id)?.reason;

export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/** @param {string} id */
export function storedText(id) {
  try {
    return unsaved.get(id)?.json ?? localStorage.getItem(PREFIX + id);
  } catch {
    return null;
  }
}

/**
 * @param {string} id
 * @returns {Stored | undefined} Nothing if it is missing, damaged, or from a later version.
 */
export function load(id) {
  try {
    const { version, ppgn, saved, computer } = JSON.parse(storedText(id) ?? "");
    const isKnown = version === 1 && typeof ppgn === "string" && typeof saved === "string";
    return isKnown ? { version, ppgn, saved, computer: computer ?? null } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A game that the browser refuses is held until the page closes, and `whyUnsaved` says so.
 * @param {string} id
 * @param {string} ppgn
 * @param {Computer | null} computer
 */
export function save(id, ppgn, computer) {
  const json = JSON.stringify({ version: 1, ppgn, saved: new Date().toISOString(), computer });
  try {
    localStorage.setItem(PREFIX + id, json);
    unsaved.delete(id);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const reason = isFull ? "the browser's storage is full" : "the browser refuses storage";
    unsaved.set(id, { json, reason });
  }
}

/**
 * Adds a game, and never changes one. A game that is here already is not added twice.
 * @param {string} ppgn
 * @returns {string} Its ID.
 */
export function keep(ppgn) {
  const twin = storedIds().find((id) => load(id)?.ppgn === ppgn && !load(id)?.computer);
  const id = twin ?? newId();
  if (!twin) save(id, ppgn, null);
  return id;
}

/** @param {string} id */
export function remove(id) {
  unsaved.delete(id);
  if (storedText(id) !== null) localStorage.removeItem(PREFIX + id);
}

/** The one saved last is first. */
export function storedIds() {
  const ids = new Set(unsaved.keys());
  for (const key of storageKeys()) if (key.startsWith(PREFIX)) ids.add(key.slice(PREFIX.length));
  const dated = [...ids].map((id) => ({ id, saved: load(id)?.saved ?? "" }));
  return dated.sort((one, other) => other.saved.localeCompare(one.saved)).map(({ id }) => id);
}

function storageKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});
