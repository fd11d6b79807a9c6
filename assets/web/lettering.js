// Draws text in the system's fonts, for letters that the game's own lack.

const MAX_LETTERING_PIXELS = 4_096;
/** A colour emoji keeps its features: its darkest parts cover this much, and its lightest all. */
const DARKEST_COVERAGE = 0.25;

/**
 * Gives its width, height and baseline in 16 bits each, and then a byte of coverage for each pixel.
 * @param {string} weightAndSize @param {string} text
 */
function drawText(weightAndSize, text) {
  const sheet = element("canvas", { lang: language });
  const pen = sheet.getContext("2d", { willReadFrequently: true });
  if (!pen) return null;
  const font = `${weightAndSize} system-ui, sans-serif`;
  // Isolated, so that the text's first letter decides which way it runs.
  const line = `\u2068${text}\u2069`;
  pen.font = font;
  const box = pen.measureText(line);
  /** @param {number[]} reaches */
  const pixels = (...reaches) =>
    Math.min(Math.ceil(Math.max(0, ...reaches.filter(Boolean))), MAX_LETTERING_PIXELS);
  const left = pixels(box.actualBoundingBoxLeft);
  const baseline = pixels(box.fontBoundingBoxAscent, box.actualBoundingBoxAscent);
  const height = pixels(
    1,
    baseline + pixels(box.fontBoundingBoxDescent, box.actualBoundingBoxDescent),
  );
  const width = pixels(1, left + pixels(box.width, box.actualBoundingBoxRight));
  Object.assign(sheet, { width, height });
  Object.assign(pen, { font, fillStyle: "white" });
  pen.fillText(line, left, baseline);

  const { data } = pen.getImageData(0, 0, width, height);
  const header = new Uint8Array(Uint16Array.of(width, height, baseline).buffer);
  const answer = new Uint8Array(header.length + width * height);
  answer.set(header);
  for (let at = 0; at < data.length; at += 4) {
    const lightness = (data[at] + data[at + 1] + data[at + 2]) / (3 * 255);
    const share = DARKEST_COVERAGE + (1 - DARKEST_COVERAGE) * lightness;
    answer[header.length + at / 4] = Math.round(data[at + 3] * share);
  }
  return answer;
}
