// A game in a link. Each version of the format is promised for good: see docs/web.md.

import { AppError, t } from "../say.js";
import { asColor, asComputer } from "../state/records.js";
import { fromBase64Url, pack, unpack, whole } from "./packing.js";

/** @import { Letter } from "../state/state.js" */

/** The library reads no longer game, so a link that claims more is not unpacked. */
const MOST_BYTES = 1 << 24;

/** @param {Letter} letter */
export async function linkTo(letter) {
  return new URL(`#link/2/${await pack(letter)}`, location.href).href;
}

/** @param {string} text A message. Returns the address of the link in it, if it has one. */
export const linkIn = (text) => text.match(/#link\/\d+\/\S*/)?.[0];

/**
 * @param {string} rest What follows "#link/", with any punctuation of the message around it.
 * @returns {Promise<Letter>}
 */
export async function letterIn(rest) {
  const [version, first, second] = (rest.match(/^[\w/-]*/)?.[0] ?? "").split("/");
  if (Number(version) > 2) throw new AppError(t("link-later"));
  try {
    if (version !== "1")
      return asLetter(await unpack(first, Math.min(parseInt(second), MOST_BYTES)));
    const ppgn = await whole(new Blob([fromBase64Url(second)]).stream(), Number(first));
    const times = { saved: null, revised: null, renamed: {} };
    return { identity: null, ppgn, computer: null, side: null, ...times };
  } catch (cause) {
    throw new AppError(t("link-damaged"), { cause });
  }
}

/** @param {unknown} value */
const asTime = (value) => (typeof value === "string" ? value : null);

/**
 * @param {any} value
 * @returns {Letter}
 */
function asLetter({ identity, ppgn, computer, side, saved, revised = saved, renamed, previous }) {
  if (typeof identity !== "string" || typeof ppgn !== "string") throw new TypeError();
  return {
    identity,
    ppgn,
    computer: asComputer(computer),
    side: asColor(side),
    saved: asTime(saved),
    revised: asTime(revised),
    renamed: Object.fromEntries(
      Object.entries(renamed ?? {}).filter(([, time]) => Number.isFinite(time)),
    ),
    previous: previous && asLetter(previous),
  };
}
