// `pocket-arcade serve` on loopback, with the built site and a database of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { SITE } from "./host.js";
import { ROOT } from "./project.js";

const PROGRAM = process.env.ARCADE_BIN ?? join(ROOT, "target/debug/pocket-arcade");

/** The code of a bot's finished daily. */
export const sampleRun = (game, day) =>
  execFileSync(PROGRAM, ["serve", "samples", game, "--day", day], { encoding: "utf8" }).trim();

/** After `kill`, `start` serves the same boards at the same address. */
export async function startServer(t, graceMinutes) {
  const folder = mkdtempSync(join(tmpdir(), "pocket-arcade-"));
  let child;
  const server = {
    url: "",
    async start(grace = graceMinutes) {
      const port = server.url ? new URL(server.url).port : 0;
      const flags = { site: SITE, db: join(folder, "boards.db"), port, "grace-minutes": grace };
      const words = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
      const stdio = ["ignore", "pipe", "inherit"];
      child = spawn(PROGRAM, ["serve", ...words, "--verify-ms=120000"], { stdio });
      const [said] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
      server.url = /http:\S+/.exec(said)?.[0] ?? "";
      if (!server.url) throw new Error(`${PROGRAM} did not serve`);
    },
    kill: () => child.kill("SIGKILL") && once(child, "exit"),
  };
  t.after(async () => {
    await server.kill();
    rmSync(folder, { recursive: true });
  });
  await server.start();
  return server;
}
