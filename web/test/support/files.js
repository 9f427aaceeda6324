// The command line, and the files that tests make with it.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const ROOT = join(import.meta.dirname, "../../..");
export const HOSTILE = "</script><img src=x onerror=window.hacked=1><!--<script>&lt;";

export const scratch = mkdtempSync(join(tmpdir(), "portalchess-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** A file of the project. */
export const read = (path) => readFileSync(join(ROOT, path), "utf8");

export function write(name, content) {
  const path = join(scratch, name);
  writeFileSync(path, content);
  return path;
}

/** What the command prints. It may well report errors in its input. */
export function portalchess(args, input = "") {
  const program = process.env.PORTALCHESS ?? join(ROOT, "target/debug/portalchess");
  const env = { ...process.env, LC_ALL: "C" };
  const ran = spawnSync(program, args, { input, env, encoding: "utf8", maxBuffer: Infinity });
  if (ran.status !== 0 && ran.status !== 1) throw ran.error ?? new Error(ran.stderr);
  return ran.stdout;
}

/** The address of a replay page of these games. */
export function replayPage(name, games, lang = "en") {
  const page = portalchess(["replay", "-", "--format", "html", "--lang", lang], games);
  return pathToFileURL(write(`${name}.html`, page)).href;
}
