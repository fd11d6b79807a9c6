// The project's folder, scripts and games.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../..");

export const runTool = (script, ...words) =>
  execFileSync(join(ROOT, "scripts", script), words, { encoding: "utf8" });

/** Those of a default build. */
export const GAMES = runTool("project.py", "games").trim().split("\n");
