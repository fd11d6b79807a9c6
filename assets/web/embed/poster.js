// What an embedded game is until it is clicked: a picture, and a link to the game with the same address.

/** @type {PosterData} */
const { posters, play } = JSON.parse(document.querySelector("#data")?.textContent ?? "");
const query = new URLSearchParams(location.search);
const poster = posters.find(({ game }) => game === query.get("game")) ?? posters[0];

const isTraditionalChinese = /^zh-(?!hans).*(tw|hk|mo|hant)/i.test(navigator.language);
const wanted = query.get("lang") ?? (isTraditionalChinese ? "en" : navigator.language.slice(0, 2));
const language = Object.hasOwn(play, wanted) ? wanted : "en";

/** @param {string} selector @param {object} properties */
const set = (selector, properties) =>
  Object.assign(/** @type {HTMLElement} */ (document.querySelector(selector)), properties);

const opened = [...query].flatMap(
  ([name, value]) => poster.captions[`${name}=${value}`]?.[language] ?? [],
);
const href = `index.html${location.search}${location.hash}`;

set("html", { lang: language });
set("source", { srcset: poster.upright });
set("img", { src: poster.wide });
set("#name", { textContent: poster.name[language] });
set("#caption", { textContent: opened.join(" · ") || poster.tagline[language] });
set("#play", { textContent: play[language] });
const link = set("#poster", { href });

/** Following the link would add a step to the host page's Back. @param {Event} event */
function openGame(event) {
  event.preventDefault();
  // Safari gives a clicked link no focus, and the game takes the keys only if its frame has it.
  link.focus({ preventScroll: true });
  // The link is fixed, so only the document can bring the whole frame onto the screen.
  document.documentElement.scrollIntoView({ block: "nearest", behavior: "instant" });
  location.replace(href);
}

link.addEventListener("click", (event) => event.ctrlKey || event.metaKey || openGame(event));
link.addEventListener("keydown", (event) => event.key === " " && openGame(event));

export {};
