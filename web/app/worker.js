// The work that takes long enough to freeze a page. background.js asks for it.

import init, { Game, check, partners, repair } from "portalchess";

/** @import { Reading, Repair, RepairOptions, Report } from "portalchess" */
/** @typedef {Report & { copy?: string, firstLine: number, reading: Reading }} Sheet */
/** @typedef {{ games: Sheet[], strays: number }} Checked */
/** @typedef {{ repair: Repair, report: Report }} Solved */

/** So many games with errors are asked for their piece letters. Each takes a repair. */
const GAMES_SAMPLED = 3;

/** @param {{ reports: Report[] }} checked */
const invalidIn = ({ reports }) => reports.filter((report) => !report.isValid);

/**
 * The reports in the piece letters that leave the fewest games with errors.
 * @param {string} text
 * @param {Reading} reading
 */
function checkInOwnLetters(text, reading) {
  const plain = { reading, reports: check(text, reading) };
  if (reading.pieces || plain.reports.length === 1) return plain;
  const sample = invalidIn(plain).slice(0, GAMES_SAMPLED);
  const found = new Set(sample.map((report) => repair(report.text, reading).pieces));
  found.delete("en");
  const others = [...found]
    .map((pieces) => ({ ...reading, pieces }))
    .map((other) => ({ reading: other, reports: check(text, other) }));
  return [plain, ...others].sort((a, b) => invalidIn(a).length - invalidIn(b).length)[0];
}

export const TASKS = {
  /** @type {(bytes: Uint8Array, encoding?: string) => string} */
  decode: (bytes, encoding) =>
    check(bytes, { encoding })
      .map((report) => report.text)
      .join(""),

  /** @type {(text: string, copy: string, reading: Reading) => Checked} */
  checkSheets(text, copy, given) {
    const { reports, reading } = checkInOwnLetters(text, given);
    const copies = copy.trim() ? check(copy, reading) : [];
    const isOnePair = reports.length === 1 && copies.length === 1;
    const paired = isOnePair || copies.length === 0 ? [0] : partners(text, copy, reading);
    let line = 1;
    const games = reports.map((report, index) => {
      const firstLine = line;
      line += report.text.match(/\r\n|\r|\n/g)?.length ?? 0;
      return { ...report, firstLine, reading, copy: copies[paired[index] ?? -1]?.text };
    });
    return { games, strays: copies.length - games.filter((game) => game.copy).length };
  },

  /** @type {(text: string, options: RepairOptions) => Solved} */
  solve(text, options) {
    const repaired = repair(text, { ...options, ownLetters: true });
    const [report] = check(text, { pieces: repaired.pieces, rules: options.rules });
    return { repair: repaired, report };
  },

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
