// What a test does with a running arcade, in a browser or a window. It waits for states, never for time.

const PATIENCE_MS = Number(process.env.ARCADE_PATIENCE_SECONDS ?? 120) * 1_000;

export const sleep = (milliseconds) => new Promise((later) => setTimeout(later, milliseconds));

export async function until(what, found) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(60)) {
    const value = await found();
    if (value) return value;
  }
  throw new Error(`gave up waiting for ${await (typeof what === "function" ? what() : what)}`);
}

export const centre = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 });

/** A subclass supplies `widgets()`, `state()`, `key(name, down)` and `pointer(phase, point, finger)`. */
export class Player {
  async find(id) {
    const matches = (widget) => (id instanceof RegExp ? id.test(widget.id) : widget.id === id);
    return (await this.widgets()).find((widget) => widget.tappable && matches(widget));
  }

  async waitFor(id) {
    const shown = async () => (await this.widgets()).flatMap((widget) => widget.id || []).join(" ");
    return until(
      async () => `${id} among: ${await shown()}`,
      () => this.find(id),
    );
  }

  /** A widget, once it has stopped sliding into place and takes a tap. */
  settled(id) {
    return until(`${id} to settle`, async () => {
      const [before, after] = [await this.waitFor(id), await sleep(300).then(() => this.find(id))];
      return after?.ready && Math.hypot(after.x - before.x, after.y - before.y) < 2 && after;
    });
  }

  async reads(text) {
    return until(`the text ${text}`, async () =>
      (await this.widgets()).some(({ label }) => label.includes(text)),
    );
  }

  async tapAt(point) {
    await this.pointer("down", point, 0);
    await this.pointer("up", point, 0);
  }

  async tap(id) {
    await this.tapAt(centre(await this.settled(id)));
  }

  async drag(from, to) {
    await this.pointer("down", from, 0);
    for (const share of [0.3, 0.7, 1]) {
      await this.pointer(
        "move",
        { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share },
        0,
      );
    }
    await this.pointer("up", to, 0);
  }

  async press(name) {
    await this.key(name, true);
    await this.key(name, false);
  }

  async stateWhere(what, holds) {
    return until(what, async () => {
      const state = await this.state();
      return state && holds(state) && state;
    });
  }
}
