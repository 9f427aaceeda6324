// The app's icon as a PNG file: White's ring and Black's diamond on a dark ground.

import { constants } from "node:zlib";
import { PNG } from "pngjs";

const OPAQUE = 255;
const RGB = 2;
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

/** @param {number} size */
export function iconPng(size) {
  const png = new PNG({ width: size, height: size });
  for (let index = 0; index < size * size; index++) {
    png.data.set([...pixel(index % size, Math.floor(index / size), size), OPAQUE], 4 * index);
  }
  // Flat colours pack best as they are.
  const packing = { filterType: 0, deflateStrategy: constants.Z_DEFAULT_STRATEGY };
  return PNG.sync.write(png, { colorType: RGB, ...packing });
}
