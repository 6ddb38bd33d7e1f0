// Serves the built site as a plain static host would, under a sub-path.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const DIST = inProject("web/dist");

const BASE = "/class/grid%20walk/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/** `requests` lists every path that was asked for. While `isDown`, none is answered. */
export async function host() {
  if (!existsSync(DIST)) throw new Error("Build the site first: `npm run build` in web.");
  const state = { requests: [], isDown: false };
  const server = createServer(({ url, socket }, response) => {
    if (state.isDown) return socket.destroy();
    const name = url.startsWith(BASE) ? url.slice(BASE.length) || "index.html" : url;
    state.requests.push(name);
    if (!existsSync(join(DIST, name))) return response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type }).end(readFileSync(join(DIST, name)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return Object.assign(state, { address: `http://127.0.0.1:${server.address().port}${BASE}` });
}
