// Firefox and WebKitGTK, each in a real window and driven by WebDriver's commands. Needs a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { Player, until } from "./player.js";

const FIREFOX_PREFERENCES = {
  "marionette.port": 0,
  "webgl.force-enabled": true,
  "dom.w3c_touch_events.enabled": 1,
};

/** On x86-64, WebKit can garble a wasm loop that it compiles while the loop runs (its bug 289009). */
const WEBKIT_SETTINGS = { JSC_useWasmOSR: "0" };

/** Starts a program with a home of its own. Gives that folder, and a function that ends both. */
function startProgram(program, argumentsFor, prepare = () => {}) {
  const home = mkdtempSync(join(tmpdir(), "browser-"));
  prepare(home);
  const own = { HOME: home, LANG: "en_US.UTF-8", LIBGL_ALWAYS_SOFTWARE: "1" };
  const env = { ...process.env, ...own, ...WEBKIT_SETTINGS };
  const child = spawn(program, argumentsFor(home), { env, stdio: "ignore", detached: true });
  const exited = once(child, "exit");
  const stop = async () => {
    process.kill(-child.pid, "SIGKILL");
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  return { home, stop };
}

/** Debian has no geckodriver, so this speaks Marionette: each packet is its length, a colon and JSON. */
async function startFirefox(t) {
  const preferences = Object.entries(FIREFOX_PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${value});\n`,
  );
  const { home, stop } = startProgram(
    process.env.FIREFOX ?? "firefox-esr",
    (home) => ["--marionette", "--no-remote", "--profile", home],
    (home) => writeFileSync(join(home, "user.js"), preferences.join("")),
  );
  t.after(stop);
  const readPort = async () => Number(readFileSync(join(home, "MarionetteActivePort"), "utf8"));
  const socket = connect(await until("Firefox", () => readPort().catch(() => 0)), "127.0.0.1");
  const chunks = socket.on("error", () => {})[Symbol.asyncIterator]();
  const receive = async () => {
    for (let packet = Buffer.alloc(0); ;) {
      packet = Buffer.concat([packet, (await chunks.next()).value]);
      const body = packet.subarray(packet.indexOf(":") + 1);
      if (body.length === parseInt(packet.toString("latin1", 0, 12))) return JSON.parse(body);
    }
  };
  const send = async ({ name }, parameters = {}) => {
    const packet = JSON.stringify([0, 0, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(packet)}:${packet}`);
    const [, , error, result] = await receive();
    assert.equal(error, null);
    return result?.value;
  };
  await receive();
  await send({ name: "NewSession" });
  return send;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startWebKit(t) {
  const port = await freePort();
  t.after(startProgram("WebKitWebDriver", () => [`--port=${port}`]).stop);
  let address = `http://127.0.0.1:${port}`;
  const send = async ({ path, method = "POST" }, parameters = {}) => {
    const body = method === "POST" ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`${address}/${path}`, { method, body });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  await until("WebKit", () => send({ path: "status", method: "GET" }).catch(() => false));
  const { sessionId } = await send({ path: "session" }, { capabilities: {} });
  address += `/session/${sessionId}`;
  return send;
}

/** WebKitGTK's driver has no touch screen. */
export const ENGINES = {
  Firefox: { start: startFirefox, pointerType: "touch" },
  WebKitGTK: { start: startWebKit, pointerType: "mouse" },
};

/** Each by Marionette's name and WebDriver's path. */
const COMMANDS = {
  navigate: { name: "Navigate", path: "url" },
  reload: { name: "Refresh", path: "refresh" },
  execute: { name: "ExecuteScript", path: "execute/sync" },
  act: { name: "PerformActions", path: "actions" },
  resize: { name: "SetWindowRect", path: "window/rect" },
  screenshot: { name: "TakeScreenshot", path: "screenshot", method: "GET" },
};
const KEY_CODES = { Space: " ", Enter: "\uE006", Escape: "\uE00C" };

export class Driven extends Player {
  static async create(t, { start, pointerType }) {
    const driven = Object.assign(new Driven(), { pointerType, send: await start(t) });
    driven.hasTouch = pointerType === "touch";
    await driven.send(COMMANDS.resize, { width: 500, height: 760 });
    return driven;
  }

  evaluate(script, ...args) {
    return this.send(COMMANDS.execute, { script: `return (${script})(...arguments)`, args });
  }

  /** The page's own message, or nothing. */
  panelText() {
    return this.evaluate(() => document.querySelector("#panel:not([hidden])")?.innerText ?? "");
  }

  /** `early` runs in the page while the game is still loading. */
  async open(url, early = () => {}) {
    await this.send(COMMANDS.navigate, { url });
    await this.evaluate(early);
    await this.ready();
  }

  async reload() {
    await this.send(COMMANDS.reload);
    await this.ready();
  }

  ready() {
    return until("the first screen", async () => {
      assert.equal(await this.panelText(), "");
      return this.evaluate(() => window.arcade.ready);
    });
  }

  async pressBack() {
    await until("an entry to go back from", () => this.evaluate(() => history.state?.depth));
    await this.evaluate(() => history.back());
  }

  widgets() {
    return this.evaluate(() => window.arcade.widgets());
  }

  state() {
    return this.evaluate(() => window.arcade.state());
  }

  pointer(phase, { x, y }, finger) {
    const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 };
    const actions = {
      down: [move, { type: "pointerDown", button: 0 }],
      move: [move],
      up: [{ type: "pointerUp", button: 0 }],
    }[phase];
    const parameters = { pointerType: this.pointerType };
    const source = { type: "pointer", id: `pointer ${finger}`, parameters, actions };
    return this.send(COMMANDS.act, { actions: [source] });
  }

  key(name, down) {
    const actions = [{ type: down ? "keyDown" : "keyUp", value: KEY_CODES[name] ?? name }];
    return this.send(COMMANDS.act, { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** A PNG file of the page. */
  async screenshot() {
    return Buffer.from(await this.send(COMMANDS.screenshot, { full: false }), "base64");
  }
}
