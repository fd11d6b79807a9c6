// The canvas: its GL context, its size, and filling the screen.

const GL_EXTENSIONS = ["OES_vertex_array_object", "ANGLE_instanced_arrays"];

/** Gives whether the game can draw here, and tells the player if not. */
function openGraphics() {
  const context = canvas.getContext("webgl", { alpha: false });
  const lacking = context ? GL_EXTENSIONS.find((name) => !context.getExtension(name)) : "WebGL";
  if (lacking) stopGame("no_webgl", lacking);
  canvas.addEventListener("webglcontextlost", () => {
    saveForReload();
    stopGame("context_lost", "");
  });
  return !lacking;
}

/**
 * miniquad can give an off-screen picture its depth only as a texture, which some browsers lack.
 * The game never reads one, so each becomes a renderbuffer.
 * @param {Record<string, Function>} imports gl.js's own
 */
function withoutDepthTextures({ init_webgl }) {
  const gl = /** @type {WebGLRenderingContext} */ (canvas.getContext("webgl"));
  /** @type {WeakMap<WebGLTexture, WebGLRenderbuffer>} */
  const depths = new WeakMap();
  const texImage2D = /** @type {Function} */ (gl.texImage2D.bind(gl));
  const framebufferTexture2D = gl.framebufferTexture2D.bind(gl);
  gl.texImage2D = (/** @type {any[]} */ ...values) => {
    const [, , , width, height, , format] = values;
    if (format !== gl.DEPTH_COMPONENT) return texImage2D(...values);
    const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
    const depth = depths.get(texture) ?? gl.createRenderbuffer();
    depths.set(texture, depth);
    gl.bindRenderbuffer(gl.RENDERBUFFER, depth);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT16, width, height);
  };
  gl.framebufferTexture2D = (target, attachment, kind, texture, level) => {
    const depth = texture && depths.get(texture);
    if (depth) gl.framebufferRenderbuffer(target, attachment, gl.RENDERBUFFER, depth);
    else framebufferTexture2D(target, attachment, kind, texture, level);
  };
  return {
    /** @param {number} version */
    init_webgl(version) {
      // Of all that gl.js raises an alert for, only depth textures can still be missing.
      const { alert } = window;
      window.alert = () => {};
      init_webgl(version);
      window.alert = alert;
    },
  };
}

function fitCanvas() {
  const width = Math.floor(canvas.clientWidth * devicePixelRatio);
  const height = Math.floor(canvas.clientHeight * devicePixelRatio);
  if (!width || !height || (width === canvas.width && height === canvas.height)) return;
  Object.assign(canvas, { width, height });
  wasm_exports.resize(width, height);
  // A new size blanks the canvas, and the browser is about to show it.
  animation();
}

/** A phone's notches and bars can move after `resize`, which is all that gl.js listens to. */
function followBox() {
  window.onresize = fitCanvas;
  new ResizeObserver(fitCanvas).observe(canvas);
  const followDensity = () => {
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", () => (fitCanvas(), followDensity()), { once: true });
  };
  followDensity();
}

/** Also true of the browser's own fullscreen, which a page cannot end. */
const fillsScreen = matchMedia("(display-mode: fullscreen)");

/** Null where the page has no say. */
function fullscreenState() {
  if (document.fullscreenElement) return true;
  return document.fullscreenEnabled && !fillsScreen.matches ? false : null;
}

/** @param {number} wanted */
function setFullscreen(wanted) {
  if (wanted && document.fullscreenEnabled && navigator.userActivation?.isActive !== false) {
    document.documentElement.requestFullscreen().catch(() => {});
  } else if (!wanted && document.fullscreenElement) void document.exitFullscreen();
}

function followFullscreen() {
  document.addEventListener("fullscreenchange", wake);
  fillsScreen.addEventListener("change", wake);
}
