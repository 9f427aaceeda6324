// The app's icon as a PNG file: White's ring and Black's diamond on a dark ground.

import { crc32, deflateSync } from "node:zlib";

const GROUND = [20, 23, 30];
const HALF_STROKE = 0.032;

/** @type {{ color: number[], distance: (x: number, y: number) => number }[]} From its outline. */
const SHAPES = [
  {
    color: [255, 138, 31],
    distance: (x, y) => (Math.abs(x - 0.58) + Math.abs(y - 0.57) - 0.23) / Math.SQRT2,
  },
  { color: [59, 147, 255], distance: (x, y) => Math.hypot(x - 0.41, y - 0.43) - 0.18 },
];

/**
 * @param {number} column
 * @param {number} row
 * @param {number} size
 */
function pixel(column, row, size) {
  let rgb = GROUND;
  for (const { color, distance } of SHAPES) {
    const pixelsInside = (HALF_STROKE - Math.abs(distance(column / size, row / size))) * size;
    const cover = Math.min(1, Math.max(0, pixelsInside));
    rgb = rgb.map((part, index) => Math.round(part + (color[index] - part) * cover));
  }
  return rgb;
}

/** @param {number} value */
function word(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/**
 * @param {string} name
 * @param {Buffer} data
 */
function chunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** @param {number} size */
export function iconPng(size) {
  const NO_FILTER = 0;
  const EIGHT_BIT_RGB = Buffer.from([8, 2, 0, 0, 0]);
  const places = [...Array(size).keys()];
  const rows = places.flatMap((row) => [
    NO_FILTER,
    ...places.flatMap((column) => pixel(column, row, size)),
  ]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.concat([word(size), word(size), EIGHT_BIT_RGB])),
    chunk("IDAT", deflateSync(Buffer.from(rows))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
