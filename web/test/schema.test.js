// The command line's JSON against docs/schema.json. A checker for Rust would add a tenth to a fresh `cargo test`.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { ROOT, portalchess, read, write } from "./support/files.js";

/** The schema lets later releases add fields. Here a field that it does not list is an error. */
const closed = (_, value) =>
  value?.properties ? { additionalProperties: false, ...value } : value;
const ajv = new Ajv({ strictTypes: false });
ajv.addSchema(JSON.parse(read("docs/schema.json"), closed), "output");

const CROWDED = "r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6 0 1 b6,a8";
const CHESS960 = '[Variant "FRC"] Nf3 a6 g3 a5 Bg2 a4 O-O *';
const QUERIES = [
  { id: 1, svg: true },
  { game: "O@e4 {first} O@a5 1-0", play: ["e4>a5"], write: true, level: 1 },
  { game: "f3 e5 g4 Qh4#", level: 1 },
  { game: "e4 e4", write: true, svg: true },
  { level: "three" },
  "nonsense",
];
const own = (path) => join(ROOT, path);
const games = own("fixtures/games");
const positions = [
  ["--fen", CROWDED],
  ["--after", "O@e4"],
];

/** For each entry of the schema, commands that print it, and their input. */
const RUNS = {
  validate: [[["validate", own("tests/data/forms"), games]], [["validate"], CHESS960]],
  audit: [[["audit", own("tests/data/forms/empty.ppgn"), games]]],
  analyze: [[["analyze", "--level", "1", games]]],
  test: [[["test", own("fixtures"), own("Cargo.toml")]]],
  solve: [[["solve", "--mate", "1", "--after", "O@c4 O@h5 e3 a6"]]],
  query: [[["query"], QUERIES.map((line) => JSON.stringify(line)).join("\n")]],
  repair: [
    [["repair"], "1. e4 e5 2. Nf6 Nc6 3. -- a6 a6 *\n\n1. a1 b2 *\n"],
    [["repair", "--merge", write("a.pgn", "e4 e5 -- Nc6"), write("b.pgn", "e4 e5 Nf3 Nc6")]],
  ],
  refusal: [[["moves", "--fen", "8/8"]]],
  replay: [
    read("fixtures/games/holiday.ppgn"),
    read("fixtures/games/orthodox.pgn"),
    read("fixtures/games/illegal/unreachable.ppgn"),
    "e4! ({Or} d4 {solid} -- (d5?) c4) ((c4) f4) e5 *",
    CHESS960,
  ].map((game) => [["replay", "-"], game]),
  moves: positions.map((position) => [["moves", ...position]]),
  show: positions.map((position) => [["show", ...position]]),
  explain: positions.map((position) => [["explain", "O-O", ...position]]),
};

for (const [name, runs] of Object.entries(RUNS)) {
  test(`real output fits the schema of ${name}`, () => {
    const fits = ajv.getSchema(`output#/$defs/${name}`);
    assert.ok(!fits({}), "the schema asks for nothing");
    for (const [args, input] of runs) {
      const output = portalchess(name === "query" ? args : [...args, "--json"], input);
      for (const line of output.trimEnd().split("\n")) {
        assert.ok(fits(JSON.parse(line)), `${ajv.errorsText(fits.errors)} in ${line}`);
      }
    }
  });
}

test("the schema as it is published refuses a line that no command prints", () => {
  const fits = new Ajv({ strictTypes: false }).compile(JSON.parse(read("docs/schema.json")));
  assert.ok(fits({ diagnostics: [] }));
  assert.ok(!fits({ file: 7, valid: "maybe", diagnostics: [] }));
  assert.ok(!fits({ file: 7, game: 1, valid: "maybe", diagnostics: [] }));
});
