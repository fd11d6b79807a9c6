// Scripts for the page that spare it the slowness of software GL.

/** Each draw call draws only its first triangle. */
export function drawLittle() {
  const getExtension = WebGLRenderingContext.prototype.getExtension;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name === "ANGLE_instanced_arrays") {
      const draw = Object.getPrototypeOf(extension).drawElementsInstancedANGLE.bind(extension);
      extension.drawElementsInstancedANGLE = (mode, _, type, at) => draw(mode, 3, type, at, 1);
    }
    return extension;
  };
}

function keepSixtyFramesASecond() {
  const [start, request] = [Date.now(), window.requestAnimationFrame];
  window.drawn = 0;
  Date.now = () => start + (window.drawn * 1000) / 60;
  window.requestAnimationFrame = (draw) => request((time) => ((window.drawn += 1), draw(time)));
}

/** Stands in for a fast card: drawing is cheap, and a frame takes a sixtieth of a second by the page's clock. */
export const fastCard = `(${drawLittle})(); (${keepSixtyFramesASecond})()`;
