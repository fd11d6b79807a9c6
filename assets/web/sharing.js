// Links, files and pasted text. Where a browser or a sandbox refuses, the player copies by hand.

/** Past the longest code that the game takes, so that the game can name the limit. */
const MAX_PASTE_BYTES = 3 << 20;

/** @param {string} text */
function takePaste(text) {
  tellGame({ type: "paste", text: text.slice(0, MAX_PASTE_BYTES) });
}

/** @param {string} text */
function showToCopy(text) {
  const box = element("textarea", { value: text, readOnly: true });
  showPanel("copy_this", box, { close() {} });
  box.select();
}

/** Asking for what an iframe's policy forbids would also log an error. @param {string} feature */
const isAllowed = (feature) => document.featurePolicy?.allowsFeature(feature) ?? true;

/**
 * @param {string} tail the link's query and fragment
 * @param {string} words whole lines that go before it
 */
async function shareLink(tail, words) {
  const url = new URL(tail, location.href).href;
  const text = words + url;
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches && isAllowed("web-share")) {
      // Given both, some apps keep only the link.
      return await navigator.share(words ? { text } : { url });
    }
    if (!isAllowed("clipboard-write")) return showToCopy(text);
    await navigator.clipboard.writeText(text);
    tellGame({ type: "copied" });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) showToCopy(text);
  }
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
function exportFile(name, bytes) {
  const isPicture = name.endsWith(".png");
  const href = URL.createObjectURL(
    new Blob([bytes], { type: isPicture ? "image/png" : "text/plain" }),
  );
  setTimeout(() => URL.revokeObjectURL(href), 300_000);
  const isSandboxed = window.origin === "null";
  if (!isSandboxed) element("a", { href, download: name }).click();
  else if (isPicture)
    showPanel("save_this", element("img", { src: href, alt: name }), { close() {} });
  else showToCopy(new TextDecoder().decode(bytes));
}

async function askForPaste() {
  const text =
    isAllowed("clipboard-read") && (await navigator.clipboard?.readText?.().catch(() => ""));
  if (text) return takePaste(text);
  const box = element("textarea", {});
  showPanel("paste_here", box, { open: () => takePaste(box.value), close() {} });
}

function listenForPastes() {
  /** @param {ClipboardEvent} event */
  const onPaste = (event) => {
    // miniquad's listener would keep the text out of the page's own boxes.
    event.stopImmediatePropagation();
    if (!openDialog()) takePaste(event.clipboardData?.getData("text") ?? "");
  };
  addEventListener("paste", onPaste, true);
}
