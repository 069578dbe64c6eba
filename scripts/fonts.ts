import { cpSync, globSync } from 'node:fs';
import { join } from 'node:path';
import type { AstroIntegration } from 'astro';
import { ROOT } from '#cli/package-root.js';
import { SCRIPT_FONTS } from '#formats/script-fonts.ts';

/** Puts the fonts of other scripts in /fonts/, where pages and the command line read them on need. */
export function scriptFonts(): AstroIntegration {
  const cwd = join(ROOT, 'node_modules/@fontsource-variable');
  const patterns = Object.keys(SCRIPT_FONTS).flatMap((family) => [
    `noto-sans-${family}/{LICENSE,unicode.json}`,
    `noto-sans-${family}/files/noto-sans-${family}-{${family},[0-9]*}-wght-normal.woff2`,
  ]);
  return {
    name: 'script-fonts',
    hooks: {
      'astro:config:setup'() {
        for (const file of globSync(patterns, { cwd }))
          cpSync(join(cwd, file), join(ROOT, 'public/fonts', file));
      },
    },
  };
}
