// The Fluent files that the app needs, from every folder of locales/.

import { existsSync, readFileSync, readdirSync } from "node:fs";

const FILES = ["app", "page", "manual", "example"];
const LOCALES = new URL("../../locales/", import.meta.url);

/** @param {string} tag */
function sourceOf(tag) {
  const paths = FILES.map((name) => new URL(`${tag}/${name}.ftl`, LOCALES)).filter(existsSync);
  return paths.map((path) => readFileSync(path, "utf8").replace(/^#.*\n/gm, "")).join("\n");
}

/** @returns {Record<string, string>} Their text, by the tag of each language. */
export function readCatalogue() {
  const folders = readdirSync(LOCALES, { withFileTypes: true }).filter((it) => it.isDirectory());
  return Object.fromEntries(folders.map(({ name }) => [name, sourceOf(name)]));
}
