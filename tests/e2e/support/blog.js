// A blogger at embed.html, and a blog on another origin that holds what they copied.

import { Visitor } from "./browser.js";
import { drawLittle } from "./fast-card.js";
import { startHost } from "./host.js";
import { until } from "./player.js";

export const DESKTOP = { viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false };

export async function atBuilder(t, browser, options) {
  const games = await startHost(t);
  const visitor = await Visitor.create(t, browser, { before: drawLittle, ...options });
  await visitor.page.goto(`${games.url}embed.html`);
  return { games, visitor, page: visitor.page };
}

/** Picks a game, and each select's option by its label, and gives the snippet. */
export async function snippetFor(page, game, choices = {}) {
  await page.click(`#games label:has([value="${game}"])`);
  for (const [id, label] of Object.entries(choices)) await page.selectOption(`#${id}`, { label });
  return page.inputValue("#snippet");
}

export async function openBlog(t, page, body) {
  const markup = `<!doctype html><meta charset="utf-8">
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <body style="max-width:720px;margin:auto;padding:0 16px 3000px">${body}`;
  const blog = await startHost(t, { pages: { "/": markup } });
  await page.goto(blog.origin);
}

/** The frame of this one of the page's games, once its poster shows. */
export function posterIn(page, index) {
  const isShown = () => document.querySelector("#poster img")?.naturalWidth > 0;
  return until("the poster", async () => {
    const frame = await (await page.$$("iframe"))[index].contentFrame();
    return (await frame?.evaluate(isShown).catch(() => false)) && frame;
  });
}
