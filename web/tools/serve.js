// Usage: node tools/serve.js PORT

import { serve } from "./server.js";

const port = process.argv[2];
try {
  const { url } = await serve(Number(port));
  console.log(`Open ${url} in a browser. Ctrl-C stops the server.`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${error instanceof Error ? error.message : error}`);
  console.error("Choose another, as in: web/build --serve 8001");
  process.exitCode = 1;
}
