// Files that the player chooses, or drops on the game.

/** One past the largest that the game opens, so that the game can name the limit. */
const MAX_FILE_BYTES = (32 << 20) + 1;

/** The game takes it while it answers the message about it. @type {Uint8Array | null} */
let handedFile = null;

/** @param {File} file @param {boolean} [isFolder] */
async function openFile(file, isFolder) {
  const start = file.slice(0, MAX_FILE_BYTES);
  const bytes = isFolder ? null : await start.arrayBuffer().catch(() => null);
  closeButton()?.click();
  handedFile = bytes && new Uint8Array(bytes);
  tellGame({ type: bytes ? "file" : isFolder ? "folder" : "unreadable", name: file.name });
  handedFile = null;
}

/** It outlives each choice, because Safari may collect an input that is still waiting for one. */
const fileChooser = element("input", { type: "file" });

function askForFile() {
  fileChooser.value = "";
  fileChooser.onchange = () => fileChooser.files?.[0] && openFile(fileChooser.files[0]);
  fileChooser.click();
}

/** In place of miniquad's listener, which would read a file of any size. */
function listenForDrops() {
  window.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    // Text may be on its way into a box of the page's own.
    if (!file && openDialog()) return;
    event.preventDefault();
    if (file) void openFile(file, event.dataTransfer?.items[0]?.webkitGetAsEntry()?.isDirectory);
    else takePaste(event.dataTransfer?.getData("text") ?? "");
  };
}
