// Runs in the page, for measuring what a frame costs the CPU.

/** Stands in for a fast card: a frame takes a sixtieth of a second by the page's clock, and each call draws one triangle. */
export function fastCard() {
  const getExtension = WebGLRenderingContext.prototype.getExtension;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (name === "ANGLE_instanced_arrays") {
      const draw = Object.getPrototypeOf(extension).drawElementsInstancedANGLE.bind(extension);
      extension.drawElementsInstancedANGLE = (mode, _, type, at) => draw(mode, 3, type, at, 1);
    }
    return extension;
  };
  const [start, request] = [Date.now(), window.requestAnimationFrame];
  window.drawn = 0;
  Date.now = () => start + (window.drawn * 1000) / 60;
  window.requestAnimationFrame = (draw) => request((time) => ((window.drawn += 1), draw(time)));
}
