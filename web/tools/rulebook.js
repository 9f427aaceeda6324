// The rules of manual.ftl, each with the fixtures that show it.

import { readFileSync, readdirSync } from "node:fs";
import { parse } from "smol-toml";

/** @import { Example, Rulebook } from "../app/rulebook-types.js" */

/**
 * @typedef {object} Case The keys of docs/fixtures.md that an example uses.
 * @property {string} name
 * @property {string[]} [rules]
 * @property {string} [fen]
 * @property {string} [house]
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
/** @param {string} name That of a file of messages. */
const idsIn = (name) => [...(read(`locales/en/${name}.ftl`).match(/^[\w-]+(?= =)/gm) ?? [])];
/** @param {string} name That of a case. */
const titleOf = (name) =>
  `example-${name
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("-")}`;

/** The cases that have a title in example.ftl. */
function readCases() {
  const titles = idsIn("example");
  const files = readdirSync(new URL("fixtures", ROOT)).filter((name) => name.endsWith(".toml"));
  return files
    .sort()
    .flatMap((name) => /** @type {Case[]} */ (parse(read(`fixtures/${name}`)).case))
    .filter(({ name }) => titles.includes(titleOf(name)));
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
  const tries = [...allowed.slice(0, 2), ...refused.slice(0, 2)];
  return { title: titleOf(name), fen, house, play, tries };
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
  const cases = readCases();
  const names = idsIn("manual").map((id) => id.replace("manual-", ""));
  const rules = names.filter((name) => /^[RJ]\d+$/.test(name));
  return {
    words: names.filter((name) => name.startsWith("word-")),
    rules: rules.map((id) => ({ id, examples: examplesOf(id, cases) })),
  };
}
