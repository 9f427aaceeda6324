// The app's one state. Every change is stored at once, and views draw themselves from it again.

import { openStorage, readText, removeText, storedKeys, writeText } from "./storage.js";

/** @import { State, Topic } from "./state.js" */

export const START_FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 2 c4,f5";

/** @type {State} */
export const DEFAULTS = {
  settings: {
    lang: "",
    pieces: navigator.language.slice(0, 2),
    isTyping: matchMedia("(pointer: fine), (pointer: none)").matches && innerWidth >= 900,
    lastGame: "",
    solved: [],
  },
  typed: { move: "" },
  newGame: { color: "white", level: "2", you: "", other: "" },
  place: { stop: "", isTurned: false, isCorrecting: false, news: "", undoable: 0, isFresh: false },
  trial: {
    fen: START_FEN,
    rules: "",
    ply: -1,
    origin: "",
    moves: [],
    shown: 0,
    refused: "",
    isTurned: false,
  },
  setup: { fen: START_FEN, rules: "", earlier: [], tool: "P", isTurned: false },
  sheets: { id: "sheet", text: "", copy: "", file: "", pieces: "" },
  original: { bytes: "", encoding: "", isGuess: false },
  seen: { ids: [] },
  shelf: { earlier: [] },
  answers: {
    text: "",
    base: "",
    given: [],
    said: [],
    number: 1,
    stop: "",
    isAsking: false,
    isTurned: false,
    repaired: "",
    isLikely: false,
    wanted: "",
  },
};

/** @type {Map<string, { text: string | null, value: any }>} A long text is parsed only once. */
const parsed = new Map();
/** @type {Set<Topic>} */
const changed = new Set();
/** @type {(topics: Topic[]) => void} */
let onChange = () => {};

/** @type {(part: keyof State, id: string) => string} */
const keyOf = (part, id) => (id ? `${part}.${id}` : part);

/** @param {unknown} value */
const kindOf = (value) => Object.prototype.toString.call(value);

/**
 * A field that is missing or of another kind gets its default, so any release reads any other's.
 * @template {keyof State} Part
 * @param {Part} part
 * @param {string | null | undefined} text
 * @returns {State[Part]}
 */
export function parsePart(part, text) {
  const defaults = DEFAULTS[part];
  try {
    const stored = JSON.parse(text ?? "{}");
    const fields = Object.entries(defaults).map(([name, usual]) => [
      name,
      kindOf(stored[name]) === kindOf(usual) ? stored[name] : usual,
    ]);
    return Object.fromEntries(fields);
  } catch {
    return defaults;
  }
}

/**
 * @template {keyof State} Part
 * @param {Part} part
 * @returns {Readonly<State[Part]>}
 */
export function read(part, id = "") {
  const key = keyOf(part, id);
  const text = readText(key);
  if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: parsePart(part, text) });
  return parsed.get(key)?.value;
}

/**
 * @template {keyof State} Part
 * @param {Part} part
 * @param {Partial<State[Part]>} fields The others stay as they are.
 */
export function update(part, fields, id = "") {
  const key = keyOf(part, id);
  const text = JSON.stringify({ ...read(part, id), ...fields });
  if (text !== readText(key)) writeText(key, text);
}

/** @type {(part: keyof State, id: string) => void} */
export function forget(part, id) {
  parsed.delete(keyOf(part, id));
  removeText(keyOf(part, id));
}

/**
 * The stored IDs of a part that belong to `owner`.
 * @param {keyof State} part
 * @param {string} owner
 */
export function idsOf(part, owner) {
  const keys = storedKeys().filter((key) => `${key}-`.startsWith(`${keyOf(part, owner)}-`));
  return keys.map((key) => key.slice(part.length + 1));
}

/** @param {Topic} topic The changes of one action are told of together. */
export function announce(topic) {
  if (changed.size === 0) {
    queueMicrotask(() => {
      const topics = [...changed];
      changed.clear();
      onChange(topics);
    });
  }
  changed.add(topic);
}

/** @param {(topics: Topic[]) => void} listener */
export function openStore(listener) {
  onChange = listener;
  return openStorage((key) => announce(/** @type {Topic} */ (key.split(".")[0])));
}
