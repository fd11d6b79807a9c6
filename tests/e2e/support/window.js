// The desktop program in a real window, with real mouse and key events. Needs a display and xdotool.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { Player, until } from "./player.js";

export const PROGRAM =
  process.env.ARCADE_BIN ?? join(import.meta.dirname, "../../../target/debug/pocket-arcade");

export const runProgram = (...words) =>
  execFileSync(PROGRAM, words.map(String), { encoding: "utf8" });
export const runScript = (game, input, ...flags) =>
  execFileSync(PROGRAM, ["script", game, ...flags], { input, encoding: "utf8" });
const xdotool = (...words) =>
  execFileSync("xdotool", words.map(String), { encoding: "utf8" }).trim();
const windows = () =>
  spawnSync("xdotool", ["search", "--name", "Pocket Arcade"], { encoding: "utf8" }).stdout.split(
    "\n",
  );

export class Desktop extends Player {
  errors = "";
  #lastLine;

  static open(t, ...flags) {
    return Desktop.#start(t, [...flags, "--lang", "en"]);
  }

  /** An upright window, this far from the left, in the language that the settings give. */
  static async beside(t, x, ...flags) {
    const desktop = await Desktop.#start(t, [...flags, "--size", "360x640"]);
    xdotool("windowmove", desktop.id, x + 360, 0);
    return desktop;
  }

  static async #start(t, flags) {
    const desktop = new Desktop();
    const others = windows();
    const env = { ...process.env, LANGUAGE: "en", LC_ALL: "C" };
    desktop.process = spawn(PROGRAM, [...flags, "--trace"], { env });
    desktop.exited = once(desktop.process, "exit");
    t.after(() => desktop.kill());
    desktop.process.stderr.on("data", (text) => (desktop.errors += text));
    createInterface(desktop.process.stdout).on("line", (line) => (desktop.#lastLine = line));
    await until(
      () => `a window: ${desktop.errors}`,
      () => desktop.#lastLine,
    );
    desktop.id = windows().find((id) => !others.includes(id));
    xdotool("windowfocus", desktop.id);
    return desktop;
  }

  kill() {
    this.process.kill("SIGKILL");
    return this.exited;
  }

  widgets() {
    return JSON.parse(this.#lastLine).widgets;
  }

  state() {
    return JSON.parse(this.#lastLine).state;
  }

  pointer(phase, { x, y }) {
    const button = phase === "move" ? [] : [`mouse${phase}`, 1];
    xdotool("mousemove", "--window", this.id, Math.round(x), Math.round(y), ...button);
  }

  key(name, down) {
    const keysym = { Space: "space", Enter: "Return" }[name] ?? name.replace("Arrow", "");
    xdotool(down ? "keydown" : "keyup", keysym);
  }
}
