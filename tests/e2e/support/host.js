// A static host for dist/web under a sub-path, which can misbehave as real hosts do.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const SITE = process.env.ARCADE_SITE ?? join(import.meta.dirname, "../../../dist/web");
const SUB_PATH = "/some/games/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** `fault(name, response, request)` may answer a request itself, and then gives true. All options can change later. */
export async function startHost(t, options = {}) {
  const host = { folder: SITE, ranges: true, types: TYPES, pages: {}, delayMs: 0, ...options };
  Object.assign(host, { requests: [], open: 0, mostAtOnce: 0 });
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, host.url).pathname;
    const name = path.slice(SUB_PATH.length) || "index.html";
    if (host.pages[path])
      return response.setHeader("Content-Type", "text/html").end(host.pages[path]);
    host.requests.push({ name, range: request.headers.range });
    host.mostAtOnce = Math.max(host.mostAtOnce, ++host.open);
    await new Promise((later) => setTimeout(later, host.delayMs));
    const body = await readFile(join(host.folder, name)).catch(() => null);
    host.open -= 1;
    if (host.cors) response.setHeader("Access-Control-Allow-Origin", "*");
    if (host.fault?.(name, response, request)) return;
    if (!body || !path.startsWith(SUB_PATH)) return response.writeHead(404).end();
    response.setHeader("Content-Type", host.types[extname(name)] ?? "application/octet-stream");
    const [, first, last] = (host.ranges && /bytes=(\d+)-(\d+)/.exec(request.headers.range)) || [];
    if (!first) return response.end(body);
    response.writeHead(206, { "Content-Range": `bytes ${first}-${last}/${body.length}` });
    response.end(body.subarray(Number(first), Number(last) + 1));
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.url = host.origin + SUB_PATH;
  host.stop = () => server.close().closeAllConnections();
  t.after(host.stop);
  return host;
}
