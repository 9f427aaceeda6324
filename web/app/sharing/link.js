// A game in a link. Each version of the format is promised for good: see docs/web.md.

import { t } from "../say.js";
import { asColor, asComputer } from "../state/records.js";

/** @import { Kept } from "../state/state.js" */
/**
 * The side and the time of the last change are the sender's.
 * @typedef {Pick<Kept, "identity" | "ppgn" | "computer" | "side"> & { saved: string | null }} Letter
 */

/** The library reads no longer game, so a link that claims more is not unpacked. */
const MOST_BYTES = 1 << 24;

/** @param {Letter} letter */
export async function linkTo(letter) {
  const text = new Blob([JSON.stringify(letter)]);
  const packed = new Response(text.stream().pipeThrough(new CompressionStream("deflate")));
  const data = toBase64Url(new Uint8Array(await packed.arrayBuffer()));
  // The length is last, since messengers take a final - or _ for punctuation.
  return new URL(`#link/2/${data}/${text.size}`, location.href).href;
}

/**
 * @param {string} rest What follows "#link/", with any punctuation of the message around it.
 * @returns {Promise<Letter>}
 */
export async function letterIn(rest) {
  const [version, first, second] = (rest.match(/^[\w/-]*/)?.[0] ?? "").split("/");
  if (Number(version) > 2) throw new Error(t("link.later"));
  try {
    if (version !== "1") return await unpack(fromBase64Url(first), parseInt(second));
    const ppgn = await whole(new Blob([fromBase64Url(second)]).stream(), Number(first));
    return { identity: null, ppgn, computer: null, side: null, saved: null };
  } catch (cause) {
    throw new Error(t("link.damaged"), { cause });
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} length
 * @returns {Promise<Letter>}
 */
async function unpack(bytes, length) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const { identity, ppgn, computer, side, saved } = JSON.parse(await whole(stream, length));
  if (typeof identity !== "string" || typeof ppgn !== "string") throw new TypeError();
  const sender = { side: asColor(side), saved: typeof saved === "string" ? saved : null };
  return { identity, ppgn, computer: asComputer(computer), ...sender };
}

/**
 * Without the length, a link that a messenger has cut could open as a shorter game.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {number} length It throws unless there are just so many bytes.
 */
async function whole(stream, length) {
  const reader = stream.getReader();
  const chunks = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MOST_BYTES) throw new RangeError();
    chunks.push(next.value);
  }
  if (size !== length) throw new RangeError();
  return new Blob(chunks).text();
}

/** @param {Uint8Array} bytes */
function toBase64Url(bytes) {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} data */
function fromBase64Url(data) {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
