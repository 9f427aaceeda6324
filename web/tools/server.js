// Serves the built app to this computer alone.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const FOLDER = join(import.meta.dirname, "../dist/app");

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @param {number} port With 0, any that is free. */
export async function serve(port, folder = FOLDER) {
  const server = createServer(async (request, response) => {
    // The folder is flat, so only the last part of a path counts, and none can lead out of it.
    const name = request.url?.split("?")[0].split(/[/\\]/).at(-1) || "index.html";
    try {
      const file = await readFile(join(folder, name));
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] }).end(file);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://localhost:${address.port}/` };
}
