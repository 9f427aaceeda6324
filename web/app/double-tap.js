// A double tap acts once, and does not press what its first half has brought under the finger.

/** Windows waits 500 ms for a second click, and phones a little less. */
const SOON_MS = 450;
const NEAR_PX = 20;
const SLOWEST_SCREEN_MS = 2000;
/** The buttons that people tap quickly on purpose. */
const REPEATABLE = ".step, .squares button";

/** @type {{ control: Element | null, x: number, y: number, time: number } | undefined} */
let last;

/** @param {MouseEvent} event */
function guard(event) {
  const { target, clientX: x, clientY: y, timeStamp: time } = event;
  const isByKeyOrScript = event.detail === 0;
  if (isByKeyOrScript || !(target instanceof Element)) return;
  const control = target.closest("label") ?? target.closest("a, button, summary") ?? target;
  const isSecond =
    last && time - last.time < SOON_MS && Math.hypot(x - last.x, y - last.y) < NEAR_PX;
  const actsOnce = control.matches(`button:not(${REPEATABLE})`);
  if (isSecond && (control !== last?.control || actsOnce)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { control, x, y, time };
  }
}

/** A slow phone may take a while over the screen that a tap leads to. The wait starts after that. */
export function noteNewScreen() {
  const now = performance.now();
  if (last && now - last.time < SLOWEST_SCREEN_MS) last.time = now;
}

export function guardAgainstDoubleTaps() {
  addEventListener("click", guard, { capture: true });
}
