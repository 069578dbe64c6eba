import { handle } from '@astrojs/cloudflare/handler';
import api from './api.ts';
import { scheduled } from './scheduled.ts';
import { FRAME_PATH, turnstileFrame } from './turnstile/frame.ts';
import { turnstileOf } from './turnstile/service.ts';

export { Room } from './rooms/room.ts';

/**
 * For the pages that the Worker renders. public/_headers gives static files the same, and doesn't
 * reach these. Astro adds the rest of the content security policy.
 */
const PAGE_HEADERS = {
  'Content-Security-Policy': "frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), geolocation=(), microphone=()',
  'Referrer-Policy': 'strict-origin-when-cross-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

function withPageHeaders(page: Response): Response {
  const response = new Response(page.body, page);
  for (const [name, value] of Object.entries(PAGE_HEADERS)) {
    if (!response.headers.get(name)?.includes(value)) response.headers.append(name, value);
  }
  return response;
}

export default {
  async fetch(request, env, context) {
    const { pathname } = new URL(request.url);
    if (pathname.startsWith('/api/')) return api.fetch(request, env, context);
    const turnstile = turnstileOf(env);
    if (turnstile && pathname === FRAME_PATH) return turnstileFrame(turnstile);
    return withPageHeaders(await handle(request, env, context));
  },
  scheduled,
} satisfies ExportedHandler<Env>;
