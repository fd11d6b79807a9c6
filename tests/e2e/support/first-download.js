// What a site fetches before it can be played.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { Visitor } from "./browser.js";
import { drawLittle } from "./fast-card.js";
import { startHost } from "./host.js";

export const gzippedSize = (folder, names) =>
  names.reduce(
    (sum, name) => sum + gzipSync(readFileSync(join(folder, name)), { level: 9 }).length,
    0,
  );

/** Opens the site in an iframe, where it keeps no offline copy, and so fetches only what it needs. */
export async function openFramed(t, browser, folder, { fault } = {}) {
  const page = `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <body style="margin:0"><iframe src="/some/games/" width="360" height="640" style="border:0"></iframe>`;
  const host = await startHost(t, { folder, fault, pages: { "/": page } });
  const visitor = await Visitor.create(t, browser, { before: drawLittle });
  await visitor.open(host.origin);
  return { visitor, fetched: () => [...new Set(host.requests.map(({ name }) => name))] };
}
