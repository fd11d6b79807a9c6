// Files that the player chooses, or drops on the game.

/** One past the largest that the game opens, so that the game can name the limit. */
const MAX_FILE_BYTES = (8 << 20) + 1;

/** A folder, or a file that cannot be read, gives nothing. @param {Blob} blob @returns {Promise<string>} */
function base64Of(blob) {
  return new Promise((give) => {
    const reader = new FileReader();
    reader.onloadend = () => give(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}

/** @param {File} file */
async function openFile(file) {
  const base64 = await base64Of(file.slice(0, MAX_FILE_BYTES));
  closeButton()?.click();
  tellGame({ type: "file", name: file.name, base64 });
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
    if (file) void openFile(file);
    else takePaste(event.dataTransfer?.getData("text") ?? "");
  };
}
