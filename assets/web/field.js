// The field in which players type a name or a number, with their own keyboard.

/** @param {TextField} field */
function openTextField({ prompt, initial, max_letters, is_number, ok, cancel }) {
  const dialog = byId("field");
  const input = element("input", {
    id: "typed",
    value: initial,
    dir: "auto",
    inputMode: is_number ? "numeric" : "text",
    enterKeyHint: "done",
    autocomplete: "off",
    spellcheck: false,
  });
  // `maxLength` would count an emoji twice, and nothing may be cut while an IME is at work.
  const keepToLimit = () => {
    const allowed = is_number ? input.value.replace(/\P{Nd}/gu, "") : input.value;
    const kept = [...allowed].slice(0, max_letters).join("");
    if (kept !== input.value) input.value = kept;
    return kept;
  };
  /** @param {string | null} text */
  const close = (text) => {
    dialog.hidden = true;
    canvas.focus({ preventScroll: true });
    tellGame({ type: "text", text });
  };
  input.oninput = (event) => /** @type {InputEvent} */ (event).isComposing || keepToLimit();
  input.addEventListener("compositionend", keepToLimit);
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || !isOwnPress(event)) return;
    event.preventDefault();
    close(keepToLimit());
  };
  // A stray tap must not put the keyboard away.
  dialog.onmousedown = (event) => void (event.target === input || event.preventDefault());

  const card = element("div", {});
  card.append(
    element("label", { textContent: prompt, htmlFor: input.id }),
    input,
    element("button", { textContent: ok, name: "ok", onclick: () => close(keepToLimit()) }),
    element("button", { textContent: cancel, name: "close", onclick: () => close(null) }),
  );
  for (const [name, colour] of Object.entries(askGame({ type: "colours" }) ?? {}))
    dialog.style.setProperty(`--${name}`, colour);
  dialog.replaceChildren(card);
  dialog.hidden = false;
  input.focus({ preventScroll: true });
  input.select();
}
