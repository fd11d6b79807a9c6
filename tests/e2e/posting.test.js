// `boards.js` by itself, against each kind of answer that a post can get.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { runInNewContext } from "node:vm";

const SCRIPT = readFileSync(new URL("../../assets/web/boards.js", import.meta.url), "utf8");
const BOARD = { game: "lift", day: new Date().toJSON().slice(0, 10), crew: "" };
const POST = { ...BOARD, name: "Ann", score: 5, code: "R1-x" };
const ENTRY = { ...BOARD, name: "Ann", score: 5, id: 7, place: 2, total: 9 };

function memory() {
  const items = new Map();
  return { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) };
}

/** Each request takes the next of `answers`, and fails once there is none. */
async function openPage(answers, localStorage = memory()) {
  const page = { asked: [], told: [], timers: [] };
  const fetch = async (path) => {
    page.asked.push(path);
    const [status, body, headers] = answers.shift();
    return { status, json: async () => body ?? JSON.parse("<html>"), headers: new Map(headers) };
  };
  const setTimeout = (act, ms) => page.timers.push({ act, ms });
  const globals = { window: {}, location: { href: "https://example.com/" }, URL, AbortSignal };
  const unused = { addEventListener() {}, clearTimeout() {} };
  runInNewContext(SCRIPT, { ...globals, ...unused, localStorage, fetch, setTimeout });
  const { start, ask } = globals.window.arcadeBoards;
  start((message) => page.told.push(JSON.parse(JSON.stringify(message))));
  page.ask = (request) => (ask(request), settle());
  page.posts = () => page.told.findLast(({ posts }) => posts).posts;
  return settle(page);
}

test("a post that is put off is tried again, no sooner than it was told, until it has its place", async () => {
  const putOff = [
    [429, { reason: "too_often" }, [["Retry-After", "60"]]],
    [502],
    [200],
    [422, { reason: "early" }],
  ];
  const page = await openPage([...putOff, [409, { reason: "already_posted", entry: ENTRY }]]);
  assert.deepEqual(page.asked, []);
  await page.ask({ post: POST });
  assert.ok(page.timers[0].ms >= 60_000);
  for (const index of putOff.keys()) {
    assert.equal(page.posts()[0].waits, true);
    await page.timers[index].act();
  }
  assert.deepEqual([page.posts(), page.timers.length], [[ENTRY], putOff.length]);
});

test("a refused or long stale post is dropped, and the game is told why", async () => {
  const cases = [
    [POST, [[409, { reason: "removed" }]], "removed"],
    [POST, [[413]], "too_large"],
    [{ ...POST, day: "2020-01-01" }, [], "closed"],
  ];
  for (const [post, answers, refused] of cases) {
    const page = await openPage(answers);
    await page.ask({ post });
    assert.deepEqual([page.posts(), page.told.at(-1).news, page.timers], [[], { refused }, []]);
  }
});

test("a waiting post goes out at the next visit, and is forgotten if the owner removes it", async () => {
  const storage = memory();
  await (await openPage([], storage)).ask({ post: POST });
  const answers = [
    [200, ENTRY],
    [200, { entries: [] }],
    [404, { reason: "not_found" }],
  ];
  const page = await openPage(answers, storage);
  assert.deepEqual(page.posts(), [ENTRY]);
  await page.ask({ board: BOARD });
  assert.deepEqual(page.posts(), []);
});

test("posting works where storage is blocked", async () => {
  const page = await openPage([[200, ENTRY]], null);
  await page.ask({ post: POST });
  assert.deepEqual(page.posts(), [ENTRY]);
});
