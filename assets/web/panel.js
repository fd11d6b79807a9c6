// The page's own messages, for when the game cannot show them itself.

const query = new URLSearchParams(location.search);
const deviceLanguage = /^zh-(?!hans).*(tw|hk|mo|hant)/i.test(navigator.language)
  ? "en"
  : navigator.language.slice(0, 2);
let language = query.get("lang") ?? deviceLanguage;

const isEmbedded = window !== parent;
/** A browser may refuse a frame the focus at a touch. */
let isTouched = false;
addEventListener("pointerdown", () => (isTouched = true), true);
addEventListener("blur", () => (isTouched = false));
/** An embedded game that the reader has not clicked, or has left. It takes no wheel, and is silent. */
const isPassedBy = () => isEmbedded && !isTouched && !document.hasFocus();

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const canvas = /** @type {HTMLCanvasElement} */ (byId("glcanvas"));

/** @param {string} key */
const say = (key) => SITE.texts[language]?.[key] ?? SITE.texts.en[key];

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
function element(tag, properties) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  return made;
}

/** @param {unknown} error */
const detailOf = (error) =>
  element("small", {
    textContent: String(error instanceof Error ? error.message : error).slice(0, 600),
  });

/**
 * @param {string} key
 * @param {HTMLElement} body
 * @param {Record<string, () => void>} actions by the key of their label; each also closes the panel
 */
function showPanel(key, body, actions) {
  const panel = byId("panel");
  const buttons = Object.entries(actions).map(([label, act]) => {
    const onclick = () => {
      panel.hidden = true;
      canvas.focus({ preventScroll: true });
      act();
      later(syncHistory);
    };
    return element("button", { textContent: say(label), name: label, onclick });
  });
  panel.replaceChildren(element("p", { textContent: say(key) }), body, ...buttons);
  panel.hidden = false;
  syncHistory();
  if (document.hasFocus())
    (body instanceof HTMLTextAreaElement ? body : buttons[0])?.focus({ preventScroll: true });
}

/** The page's own dialog that covers the game, if one does. */
const openDialog = () => [byId("panel"), byId("field")].find((dialog) => !dialog.hidden);

/** @returns {HTMLButtonElement | null | undefined} */
const closeButton = () => openDialog()?.querySelector("button[name=close]");
