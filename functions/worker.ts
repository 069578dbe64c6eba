import { handle } from '@astrojs/cloudflare/handler';
import api from './api.ts';
import { withPageHeaders } from './http/page-headers.ts';
import { scheduled } from './scheduled.ts';
import { FRAME_PATH, turnstileFrame } from './turnstile/frame.ts';
import { turnstileOf } from './turnstile/service.ts';

export { Room } from './rooms/room.ts';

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
