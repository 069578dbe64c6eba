import cloudflare from '@astrojs/cloudflare';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { bundling } from './scripts/bundling.ts';
import { scriptFonts } from './scripts/fonts.ts';
import { serviceWorker } from './scripts/offline.ts';

export default defineConfig({
  // A site of static pages alone is built with no Worker, so each page asks to be prerendered.
  output: 'server',
  // With these two settings the adapter adds no KV or Images binding.
  session: false,
  adapter: cloudflare({ imageService: 'passthrough', inspectorPort: false }),
  integrations: [svelte(), scriptFonts(), serviceWorker()],
  // The policy allows no inline `style` attribute: use classes or SVG attributes.
  security: {
    csp: {
      directives: [
        "default-src 'self'",
        "img-src 'self' data: blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
      ],
    },
  },
  vite: bundling,
  markdown: { syntaxHighlight: false },
  devToolbar: { enabled: false },
});
