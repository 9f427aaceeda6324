// The page's address: #game-2-ply-12, with -variation-3 or as #game-2-error-1, and then -flipped.

/** @typedef {{ game: number, stop: string, isFlipped: boolean }} Address */

/** Safari refuses more than 100 changes of address in 30 seconds. */
const PAUSE_MS = 400;

/** @type {string | null} */
let waiting = null;
let isPausing = false;

/** @returns {Address} */
export function readAddress() {
  const [, game = "1", stop = "", flipped] =
    /^#(?:game-(\d+))?-?(.*?)(-?flipped)?$/.exec(location.hash) ?? [];
  return { game: Number(game), stop, isFlipped: Boolean(flipped) };
}

/** @param {Address} address */
export function hashOf({ game, stop, isFlipped }) {
  return `#game-${game}-${stop}${isFlipped ? "-flipped" : ""}`;
}

function writeWaiting() {
  isPausing = waiting !== null;
  if (waiting === null) return;
  history.replaceState(null, "", waiting);
  waiting = null;
  setTimeout(writeWaiting, PAUSE_MS);
}

/** @param {Address} address Takes the place of the present one, at once or after a pause. */
export function replaceAddress(address) {
  waiting = hashOf(address);
  if (!isPausing) writeWaiting();
}

/** @param {Address} address Follows the present one, to which Back then returns. */
export function pushAddress(address) {
  writeWaiting();
  history.pushState(null, "", hashOf(address));
}

/** @param {() => void} follow Is called when the user goes to another address. */
export function watchAddress(follow) {
  addEventListener("popstate", () => {
    waiting = null;
    follow();
  });
}
