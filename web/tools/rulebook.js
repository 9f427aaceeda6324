// The rules of docs/rules.md, each with the fixtures that show it.

import { readFileSync, readdirSync } from "node:fs";
import { parse } from "smol-toml";

/** @import { Example, Rulebook } from "../app/rulebook-types.js" */

/**
 * @typedef {object} Case The keys of docs/fixtures.md that an example uses.
 * @property {string} name
 * @property {string[]} [rules]
 * @property {string} [fen]
 * @property {string} [house]
 * @property {string} [game]
 * @property {string[]} [diagnostics]
 * @property {string[]} [play]
 * @property {string[]} [legal]
 * @property {string[] | Record<string, string>} [illegal]
 * @property {Record<string, string[]>} [from]
 * @property {string[]} [moves]
 */

const MOST_EXAMPLES = 4;
const USUAL_SPELLING = /^(O-O(-O)?|[KQRBNO]?[a-h1-8]?[x@]?[a-h][1-8](>x?[a-h][1-8])?(=[QRBN])?)$/;
const ROOT = new URL("../../", import.meta.url);

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");
/** @param {string} text */
const oneLine = (text) => text.replace(/\s+/g, " ").trim();

/** The cases that are a position to try, and not about mistakes or about spelling. */
function readCases() {
  const files = readdirSync(new URL("fixtures", ROOT)).filter((name) => name.endsWith(".toml"));
  const cases = files
    .sort()
    .flatMap((name) => /** @type {Case[]} */ (parse(read(`fixtures/${name}`)).case));
  return cases.filter(
    (it) =>
      !it.game &&
      !it.diagnostics?.length &&
      !/written|coordinates|shorthand|^the start|orthodox|without portals/.test(it.name),
  );
}

/**
 * @param {Case} fixture
 * @returns {Example}
 */
function exampleOf({ name, fen, house, play = [], legal, illegal = [], from = {}, moves }) {
  // A legal move is shown in its usual spelling. A refused one has only the fixture's.
  const spelled = Array.isArray(illegal) ? illegal : Object.keys(illegal);
  const refused = spelled.filter((move) => USUAL_SPELLING.test(move));
  const allowed = legal ?? moves ?? Object.values(from).flat();
  return { name, fen, house, play, tries: [...allowed.slice(0, 2), ...refused.slice(0, 2)] };
}

/**
 * The best come first: under the usual rules, with this rule cited early, and with a move to try.
 * @param {string} id
 * @param {Case[]} cases
 */
function examplesOf(id, cases) {
  const ranked = cases.flatMap((fixture) => {
    const place = fixture.rules?.indexOf(id) ?? -1;
    const example = exampleOf(fixture);
    const isStill = example.play.length + example.tries.length === 0;
    const rank = (fixture.house ? 100 : 0) + 2 * place + (isStill ? 1 : 0);
    return place < 0 ? [] : [{ example, rank }];
  });
  if (ranked.length === 0) throw new Error(`no fixture shows the rule ${id}`);
  ranked.sort((one, other) => one.rank - other.rank);
  return ranked.slice(0, MOST_EXAMPLES).map(({ example }) => example);
}

/** @returns {Rulebook} */
export function readRulebook() {
  const text = read("docs/rules.md");
  const cases = readCases();
  /** @param {RegExp} pattern */
  const all = (pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1).map(oneLine));
  const published = all(/^\| (R\d+) \|(.*)\|$/gm);
  const rulings = all(/^\*\*(J\d+) ((?:.+\n)+)/gm).map(([id, rest]) => [id, `**${rest}`]);
  const switches = all(/^\| `([\w-]+)` \| `([\w-]+)`, `([\w-]+)` \|(.*)\|$/gm);
  const words = text.split("## Words")[1].split("\n## ")[0].split("\n- ").slice(1);
  return {
    words: words.map(oneLine),
    rules: [...published, ...rulings].map(([id, text]) => ({
      id,
      text,
      examples: examplesOf(id, cases),
    })),
    switches: switches.map(([name, , other, meaning]) => ({ name, other, meaning })),
  };
}
