// Chromium as a phone, with real touches.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

import { chromium } from "playwright-core";

import { Player, until } from "./player.js";

const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
/** What software GL says of itself. */
const NOT_OURS = /GPU stall due to ReadPixels/;

export function launch() {
  const found = () => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found(), args: FLAGS });
}

export class Visitor extends Player {
  hasTouch = true;
  complaints = [];
  #fingers = new Map();
  #corner = { x: 0, y: 0 };

  /** `before` runs in each page ahead of its own scripts. */
  static async create(t, browser, { before, ...options } = {}) {
    const visitor = new Visitor();
    const phone = {
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      isMobile: true,
      locale: "en-US",
    };
    visitor.context = await browser.newContext({ ...phone, ...options });
    t.after(() => visitor.context.close());
    if (before) await visitor.context.addInitScript(before);
    return visitor.#attend(await visitor.context.newPage());
  }

  /** The same player in another tab: a new one, or one that the page has opened. */
  async newTab(page) {
    const visitor = Object.assign(new Visitor(), { context: this.context });
    return visitor.#attend(page ?? (await this.context.newPage()));
  }

  /** The same player, in this one of the page's frames. */
  async inFrame(index) {
    const iframe = (await this.page.$$("iframe"))[index];
    const visitor = await this.newTab(this.page);
    visitor.frame = await iframe.contentFrame();
    visitor.#corner = await iframe.boundingBox();
    return visitor.ready();
  }

  async #attend(page) {
    this.page = page;
    page.on("pageerror", (error) => this.complaints.push(String(error)));
    page.on("console", (message) => {
      const isComplaint =
        ["error", "warning"].includes(message.type()) && !NOT_OURS.test(message.text());
      if (isComplaint) this.complaints.push(message.text());
    });
    this.devtools = await this.context.newCDPSession(page);
    return this;
  }

  /** Opens an address, or reloads, and waits for the game: in the page's iframe, if it has one. */
  async open(url) {
    await (url ? this.page.goto(url) : this.page.reload());
    const iframe = await this.page.$("iframe");
    this.frame = iframe ? await iframe.contentFrame() : this.page.mainFrame();
    if (iframe) this.#corner = await iframe.boundingBox();
    return this.ready();
  }

  async ready() {
    this.frame ??= this.page.mainFrame();
    const isReady = () => this.frame.evaluate(() => window.arcade?.ready).catch(() => false);
    await until(() => `the first screen: ${this.complaints}`, isReady);
    return this;
  }

  widgets() {
    return this.frame.evaluate(() => window.arcade.widgets());
  }

  state() {
    return this.frame.evaluate(() => window.arcade.state());
  }

  async pointer(phase, { x, y }, id) {
    const finger = { id, x: x + this.#corner.x, y: y + this.#corner.y };
    this.#fingers[phase === "up" ? "delete" : "set"](id, finger);
    const type = { down: "touchStart", move: "touchMove", up: "touchEnd" }[phase];
    const touchPoints = phase === "up" ? [finger] : [...this.#fingers.values()];
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  key(name, down) {
    return this.page.keyboard[down ? "down" : "up"](name);
  }

  /** The page's own message, once it shows. */
  panel() {
    return until(
      "a message in the page",
      async () => (await this.page.isVisible("#panel")) && this.page.innerText("#panel"),
    );
  }

  /** Waits until the offline copy holds this folder's hashed files and no others. */
  async untilOfflineCopyOf(folder) {
    const hashed = (names) =>
      names
        .filter((name) => /\.[0-9a-f]{12}\./.test(name))
        .sort()
        .join();
    const [, version] = /"version": "(\w+)"/.exec(readFileSync(`${folder}/index.html`, "utf8"));
    const keptNames = async () => {
      await navigator.serviceWorker.ready;
      const folder = new URL(".", location.href).pathname;
      const kept = await (await caches.open(`pocket-arcade ${folder}`)).keys();
      return kept.map(({ url }) => url.split("/").pop());
    };
    await until("the offline copy", async () => {
      const kept = await this.page.evaluate(keptNames);
      return kept.includes(`finished-${version}`) && hashed(kept) === hashed(readdirSync(folder));
    });
  }

  assertQuiet() {
    assert.deepEqual(this.complaints, []);
  }
}
