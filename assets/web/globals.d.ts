// What the page's scripts get from `scripts/web_site.py`, miniquad's gl.js and quad-snd's audio.js.

interface SiteFile {
  url: string;
  size: number;
}

declare const SITE: {
  version: string;
  files: Record<string, SiteFile>;
  texts: Record<string, Record<string, string>>;
};

declare const importObject: { env: Record<string, Function> };
declare const plugins: object[];
declare function register_plugins(plugins: object[]): void;
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: Record<string, (...values: (number | boolean)[]) => unknown>;
declare let audio_context: AudioContext;
declare const sounds: Map<number, AudioBuffer>;
declare const playbacks: { sound_key: number; source: AudioBufferSourceNode }[];
declare function audio_source_stop(clip: number): void;
declare function audio_source_delete(clip: number): void;
/** Runs one frame of the game. */
declare function animation(): void;

/** `TextField` in `src/platform/text.rs`. */
interface TextField {
  prompt: string;
  initial: string;
  max_letters: number;
  is_number: boolean;
  ok: string;
  cancel: string;
}

/** Safari's report of a pinch. */
interface GestureEvent extends MouseEvent {
  scale: number;
}

interface HTMLElementEventMap {
  gesturestart: GestureEvent;
  gesturechange: GestureEvent;
  gestureend: GestureEvent;
}

interface Document {
  featurePolicy?: { allowsFeature(feature: string): boolean };
}

interface BoardName {
  game: string;
  day: string;
  crew: string;
}

/** A run that waits to be posted has a `code`, and one that has been posted an `id`. */
interface Post extends BoardName {
  name: string;
  score: number | null;
  code?: string;
  waits?: boolean;
  id?: number;
}

interface Window {
  /** Only in a page that `pocket-arcade serve` has sent: see `boards.js`. */
  arcadeBoards?: {
    start(tell: (message: object) => void): void;
    ask(request: { board?: BoardName; post?: Post; replay?: number }): void;
  };
  arcade: {
    ready: boolean;
    widgets(): {
      id: string;
      label: string;
      tappable: boolean;
      ready: boolean;
      x: number;
      y: number;
      w: number;
      h: number;
    }[];
    state(): object | null;
    verify(code: string): object;
  };
}
