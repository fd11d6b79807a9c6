// What the poster and the snippet's builder get from `scripts/web_embed.py`.

/** One text, by language. */
type Words = Record<string, string>;

interface PosterData {
  play: Words;
  /** The first is for an address that names no game. */
  posters: {
    game: string;
    name: Words;
    tagline: Words;
    wide: string;
    upright: string;
    /** By a parameter, as `puzzle=shuttle`. */
    captions: Record<string, Words>;
  }[];
}

/** `Choice` in `scripts/web_modes.py`. */
interface Choice {
  label: string;
  flag: string;
  options: { value: string; name: Words }[];
  usual: string;
}

/** `Mode` in `scripts/web_modes.py`. */
interface Mode {
  label: string;
  query: string;
  choices: Choice[];
  takes_seed: boolean;
  code_kind: string;
}

interface BuilderData {
  url: string;
  languages: string[];
  /** The whole arcade's id is empty. */
  games: { id: string; name: Words; icon: string; modes: Mode[] }[];
}
