// The work that takes long enough to freeze a page. background.js asks for it.

import init, { Game, check, partners, repair } from "portalchess";

/** @import { Analysis, Reading, Repair, RepairOptions, Report } from "portalchess" */
/** @typedef {Report & { copy?: string, firstLine: number, pieces?: string }} Sheet */
/** @typedef {{ games: Sheet[], strays: number }} Checked */
/** @typedef {{ repair: Repair, report: Report }} Solved */

/**
 * @typedef {object} Decoded A file as text.
 * @property {string} text
 * @property {string} [encoding] Its name, if it had to be guessed.
 * @property {string[]} [games] In canonical form, if all are legal as they stand.
 * @property {string} [refusal] Why there is no game in it.
 */

/** So many games with errors are asked for their piece letters. Each takes a repair. */
const GAMES_SAMPLED = 3;

/** @param {{ reports: Report[] }} checked */
const invalidIn = ({ reports }) => reports.filter((report) => !report.isValid);

/**
 * The reports in the piece letters that leave the fewest games with errors.
 * @param {string} text
 * @param {Reading} reading
 */
function checkInOwnLetters(text, { pieces, lang }) {
  const plain = { pieces, reports: check(text, { pieces, lang }) };
  if (pieces || plain.reports.length === 1) return plain;
  const sample = invalidIn(plain).slice(0, GAMES_SAMPLED);
  const found = new Set(sample.map((report) => repair(report.text).pieces));
  found.delete("en");
  const others = [...found].map((pieces) => ({ pieces, reports: check(text, { pieces, lang }) }));
  return [plain, ...others].sort((a, b) => invalidIn(a).length - invalidIn(b).length)[0];
}

/** @type {(text: string, options: RepairOptions) => Solved} */
function solve(text, options) {
  const { rules, lang } = options;
  const repaired = repair(text, { ...options, ownLetters: true });
  const [report] = check(text, { pieces: repaired.pieces, rules, lang });
  return { repair: repaired, report };
}

/**
 * @param {string} ppgn
 * @param {number} level
 * @param {number} most How many of its last moves are wanted.
 */
function analyzed(ppgn, level, most) {
  const game = Game.read(ppgn);
  const analyzer = game.analyze(level);
  const count = Math.min(analyzer.step(), most);
  for (let done = 1; done <= count; done++) {
    analyzer.step();
    postMessage({ progress: done / count });
  }
  const analysis = analyzer.report();
  analyzer.free();
  game.free();
  return analysis;
}

export const TASKS = {
  /** @type {(bytes: Uint8Array, reading: Reading) => Decoded} */
  decode(bytes, reading) {
    const reports = check(bytes, reading);
    const isSound = reports.every((report) => report.isValid);
    return {
      text: reports.map((report) => report.text).join(""),
      encoding: reports.find((report) => report.guessedEncoding)?.guessedEncoding?.toLowerCase(),
      games: isSound ? reports.flatMap((report) => report.legalPart ?? []) : undefined,
      refusal: reports[0].diagnostics.find(({ code }) => code === "no-games")?.message,
    };
  },

  /** @type {(text: string, copy: string, reading: Reading) => Checked} */
  checkSheets(text, copy, reading) {
    const { reports, pieces } = checkInOwnLetters(text, reading);
    const copies = copy.trim() ? check(copy, { pieces }) : [];
    const isOnePair = reports.length === 1 && copies.length === 1;
    const paired = isOnePair || copies.length === 0 ? [0] : partners(text, copy, { pieces });
    let line = 1;
    const games = reports.map((report, index) => {
      const firstLine = line;
      line += report.text.match(/\r\n|\r|\n/g)?.length ?? 0;
      return { ...report, firstLine, pieces, copy: copies[paired[index] ?? -1]?.text };
    });
    return { games, strays: copies.length - games.filter((game) => game.copy).length };
  },

  solve,
  /** The same for a whole file, which goes on while one of its games is looked at. */
  solveUnasked: solve,

  /** @type {(ppgn: string, level: number, seed: number) => string | undefined} */
  bestMove(ppgn, level, seed) {
    const game = Game.read(ppgn);
    const move = game.bestMove(level, seed);
    game.free();
    return move;
  },

  /** @type {(ppgn: string, level: number) => Analysis} */
  analyze: (ppgn, level) => analyzed(ppgn, level, Infinity),

  /** @type {(ppgn: string, level: number) => boolean} */
  isLastMoveGood: (ppgn, level) => !analyzed(ppgn, level, 1).moves[0].judgment,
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
