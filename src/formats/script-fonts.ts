/**
 * The Noto Sans family for each script. A further script is a line here and the package
 * `@fontsource-variable/noto-sans-NAME`, whose files the build copies to /fonts/.
 */
export const SCRIPT_FONTS: Readonly<Record<string, RegExp>> = {
  arabic: /\p{scx=Arabic}/u,
  hebrew: /\p{scx=Hebrew}/u,
  devanagari: /\p{scx=Devanagari}/u,
  bengali: /\p{scx=Bengali}/u,
  gujarati: /\p{scx=Gujarati}/u,
  gurmukhi: /\p{scx=Gurmukhi}/u,
  tamil: /\p{scx=Tamil}/u,
  thai: /\p{scx=Thai}/u,
  ethiopic: /\p{scx=Ethiopic}/u,
  armenian: /\p{scx=Armenian}/u,
  georgian: /\p{scx=Georgian}/u,
  // It has traditional characters and kana too. The last range is of full-width punctuation.
  sc: /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\uff00-\uff65]/u,
  kr: /\p{scx=Hangul}/u,
};

export interface FontSource {
  /** A file of those packages, such as `noto-sans-sc/unicode.json`. */
  readonly read: (path: string) => Promise<Uint8Array>;
  /** A font file of the user's, which is tried before them. */
  readonly own?: Uint8Array;
}

/** For a page or its workers. */
export const SITE_FONTS: FontSource = {
  async read(path) {
    const response = await fetch(`/fonts/${path}`);
    if (!response.ok) throw new Error(`${path} was answered with ${response.status}.`);
    return new Uint8Array(await response.arrayBuffer());
  },
};
