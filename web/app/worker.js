// The work that takes long enough to freeze a page. background.js asks for it.

import init, { Game, check, repair } from "portalchess";

export const TASKS = {
  check,
  repair,
  /** @type {(ppgn: string, level: number, seed: number) => string | undefined} */
  bestMove(ppgn, level, seed) {
    const game = Game.read(ppgn);
    const move = game.bestMove(level, seed);
    game.free();
    return move;
  },
};

const ready = init();

addEventListener("message", async ({ data }) => {
  try {
    await ready;
    const task = /** @type {keyof typeof TASKS} */ (data.task);
    postMessage({ value: Reflect.apply(TASKS[task], null, data.args) });
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
});
