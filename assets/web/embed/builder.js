// Builds the snippet that embeds a game, and shows it working.

/** @type {BuilderData} */
const data = JSON.parse(document.querySelector("#data")?.textContent ?? "");

/** Upright in a column under 560 px, and wide in any other. Neither fills the window, so a thumb can scroll past. */
const SHAPES = {
  column: "height:min(85vh,clamp(66cqw,(560px - 100cqw)*999,178cqw))",
  upright: "max-width:400px;margin:auto;height:min(85vh,178cqw,712px)",
};
const COPY_LABEL = "Copy the snippet";

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} tag @param {object} properties @param {(Node | string)[]} children */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

let game = data.games[0];
const chosenMode = () => game.modes[Number(byId("mode").value)];

function showGames() {
  const tiles = data.games.map((offered) => {
    const oninput = () => ((game = offered), showModes());
    const radio = { type: "radio", name: "game", value: offered.id, checked: offered === game };
    const icon = element("img", { src: offered.icon, alt: "" });
    return element("label", {}, element("input", { ...radio, oninput }), icon, offered.name.en);
  });
  byId("games").append(...tiles);
  byId("games").hidden = tiles.length < 2;
}

function showModes() {
  byId("mode").replaceChildren(...game.modes.map(({ label }, at) => new Option(label, `${at}`)));
  byId("mode-row").hidden = game.modes.length < 2;
  showChoices();
}

function showChoices() {
  const { choices, takes_seed, code_kind } = chosenMode();
  const rows = choices.map(({ label, flag, options, usual }) => {
    const listed = options.map(
      ({ name, value }) => new Option(name.en, value, false, value === usual),
    );
    return element("label", {}, label, element("select", { id: `flag-${flag}` }, ...listed));
  });
  byId("choices").replaceChildren(...rows);
  byId("seed-row").hidden = !takes_seed;
  byId("code-row").hidden = !code_kind;
}

/** The query and fragment that open what is chosen. */
function address() {
  const { query, choices, takes_seed, code_kind } = chosenMode();
  const [seed, language] = [byId("seed").value, byId("language").value];
  const parts = [
    game.id && `game=${game.id}`,
    query,
    ...choices.map(({ flag }) => `${flag}=${byId(`flag-${flag}`).value}`),
    takes_seed && seed && `seed=${seed}`,
    language && `lang=${language}`,
  ].filter(Boolean);
  const code = code_kind && byId("code").value.split(`#${code_kind}=`).at(-1)?.trim();
  const fragment = code ? `#${code_kind}=${encodeURIComponent(code)}` : "";
  return (parts.length ? `?${parts.join("&")}` : "") + fragment;
}

/** @param {string} text */
const quoted = (text) =>
  `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;")}"`;

/** @param {string} folder empty, or ending in a slash */
function snippet(folder) {
  const title = game.name[byId("language").value || "en"];
  const shape = SHAPES[/** @type {keyof SHAPES} */ (byId("shape").value)];
  return `<div style="container-type:inline-size;width:100%">
<iframe src=${quoted(`${folder}poster.html${address()}`)}
 title=${quoted(title)} loading="lazy" allow="fullscreen; clipboard-write" width="100%" height="600"
 style="display:block;border:0;border-radius:12px;${shape}"></iframe>
</div>`;
}

/** People also paste the address of a page in it, or leave out the scheme or the last slash. */
function publishedFolder() {
  const typed = byId("base").value.trim();
  const folder = typed.replace(/[?#].*|[\w-]+\.html\b.*/, "").replace(/[^/]$/, "$&/");
  return /^[\w-]+(\.[\w-]+)+\//.test(folder) ? `https://${folder}` : folder;
}

let previewed = "";

function update() {
  byId("seed").value = byId("seed").value.replace(/\D/g, "");
  const folder = publishedFolder();
  byId("snippet").value = snippet(folder);
  byId("local").hidden = !/^(file:|https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(folder);
  byId("copy").textContent = COPY_LABEL;
  if (previewed === snippet("")) return;
  byId("preview").innerHTML = previewed = snippet("");
  byId("events").replaceChildren();
}

async function copy() {
  try {
    await navigator.clipboard.writeText(byId("snippet").value);
    byId("copy").textContent = "Copied";
  } catch {
    // Plain HTTP has no clipboard object, and a frame may be refused it.
    byId("snippet").select();
    byId("copy").textContent = document.execCommand("copy") ? "Copied" : "Copy the selected text";
  }
}

const gameWindow = () => document.querySelector("iframe")?.contentWindow;
const sendMute = () =>
  gameWindow()?.postMessage({ type: "mute", muted: byId("mute").checked }, "*");

addEventListener("message", ({ source, data: message }) => {
  if (source !== gameWindow()) return;
  byId("events").append(`${JSON.stringify(message)}\n`);
  if (message?.type === "ready") sendMute();
});
byId("pause").onclick = () => gameWindow()?.postMessage({ type: "pause" }, "*");
byId("mute").onchange = sendMute;
byId("copy").onclick = copy;
byId("mode").oninput = showChoices;
byId("widths").oninput = ({ target }) =>
  (byId("preview").style.maxWidth = /** @type {HTMLInputElement} */ (target).value);
byId("base").oninput = update;
byId("form").oninput = update;
byId("form").onsubmit = (event) => event.preventDefault();

for (const code of data.languages) {
  const ownName = new Intl.DisplayNames(code, { type: "language" }).of(code);
  byId("language").append(new Option(ownName, code));
}
byId("base").value = data.url || new URL(".", location.href).href;
showGames();
showModes();
update();

export {};
