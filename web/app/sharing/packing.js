// Data as a run of letters and digits that outlasts messengers and editors: see docs/web.md.

/** @param {unknown} value Becomes "DATA/LENGTH". */
export async function pack(value) {
  const text = new Blob([JSON.stringify(value)]);
  const packed = new Response(text.stream().pipeThrough(new CompressionStream("deflate")));
  // The length is last, since messengers take a final - or _ for punctuation.
  return `${toBase64Url(new Uint8Array(await packed.arrayBuffer()))}/${text.size}`;
}

/**
 * @param {string} data
 * @param {number} length It throws unless the data is whole.
 */
export async function unpack(data, length) {
  const stream = new Blob([fromBase64Url(data)]).stream();
  return JSON.parse(await whole(stream.pipeThrough(new DecompressionStream("deflate")), length));
}

/**
 * Without the length, a link that a messenger has cut could open as a shorter game.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {number} length It throws unless there are just so many bytes.
 */
export async function whole(stream, length) {
  const reader = stream.getReader();
  const chunks = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (!(size <= length)) throw new RangeError();
    chunks.push(next.value);
  }
  if (size !== length) throw new RangeError();
  return new Blob(chunks).text();
}

/** @param {Uint8Array} bytes */
export function toBase64Url(bytes) {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} data */
export function fromBase64Url(data) {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
