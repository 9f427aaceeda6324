// Node.js cannot fetch a file, so the WebAssembly is loaded here and `init` is not needed.

import { readFileSync } from "node:fs";
import { initSync } from "./portalchess.js";

initSync({ module: readFileSync(new URL("portalchess_bg.wasm", import.meta.url)) });

export * from "./portalchess.js";
export { default } from "./portalchess.js";
