import { readFile } from 'node:fs/promises';
import type { FontSource } from '#formats/script-fonts.ts';

/** The files that the build copies to /fonts/. */
export const FONTS: FontSource = {
  read: (path) => readFile(`node_modules/@fontsource-variable/${path}`),
};
