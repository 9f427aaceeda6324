// Makes dist/app from the sources and dist/module. web/build runs it from within web/.

import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { readCatalogue } from "./catalogue.js";
import { iconPng } from "./icon.js";
import { readRulebook } from "./rulebook.js";

const OUT = "dist/app";

/**
 * @param {Record<string, string>} entryPoints
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entryPoints, options) {
  buildSync({ entryPoints, outdir: OUT, bundle: true, minify: true, target: "es2022", ...options });
}

const readAll = () =>
  readdirSync(OUT)
    .sort()
    .map((name) => readFileSync(`${OUT}/${name}`));

bundle({ app: "app/style/app.css" }, {});
bundle(
  { app: "app/main.js", worker: "app/worker.js" },
  {
    format: "esm",
    charset: "utf8",
    alias: { portalchess: "./dist/module/portalchess.js" },
    define: {
      CATALOGUE: JSON.stringify(readCatalogue()),
      RULEBOOK: JSON.stringify(readRulebook()),
    },
  },
);
const shapes = readFileSync("../src/report/shapes.svg", "utf8");
const page = readFileSync("app/index.html", "utf8").replace("<!-- shapes -->", shapes);
writeFileSync(`${OUT}/index.html`, page);
for (const size of [192, 512]) writeFileSync(`${OUT}/icon-${size}.png`, iconPng(size));
copyFileSync("app/manifest.webmanifest", `${OUT}/manifest.webmanifest`);
copyFileSync("dist/module/portalchess_bg.wasm", `${OUT}/portalchess_bg.wasm`);

// Any change to a file changes the service worker, which makes browsers fetch the new version.
const version = createHash("sha256").update(Buffer.concat(readAll())).digest("hex").slice(0, 16);
const offline = { version, files: ["./", ...readdirSync(OUT).sort()] };
bundle(
  { "service-worker": "app/service-worker.js" },
  { define: { OFFLINE: JSON.stringify(offline) } },
);

const compressed = readAll().reduce((sum, file) => sum + gzipSync(file).length, 0);
console.log(`The app is in web/${OUT}: ${Math.round(compressed / 1000)} KB with gzip.`);
console.log("The module is in web/dist/module.");
