// Adds to the module's types those of the library's JSON, which it derives from docs/schema.json.

import { appendFileSync, readFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

/** The entries that the module's own types refer to. */
const USED = ["move", "diagnostic", "scene", "repair", "analysis", "color", "result"];

/** A `Game` can be disposed of with `using`, which ES2022 does not know. */
const DISPOSE =
  "declare global { interface SymbolConstructor { readonly dispose: unique symbol } }";

const { $defs } = JSON.parse(readFileSync("../docs/schema.json", "utf8"));
// A text that is given to the module has no file.
delete $defs.repair.properties.file;

const anyOf = USED.map((name) => ({ $ref: `#/$defs/${name}` }));
const types = await compile({ $defs, anyOf }, "Json", {
  additionalProperties: false,
  bannerComment: DISPOSE,
});
appendFileSync("dist/module/portalchess.d.ts", `\n${types}`);
