import { handle } from '@astrojs/cloudflare/handler';
import api from './api.ts';
import { addressIn } from './http/address.ts';
import { overflowFor } from './http/expensive.ts';
import { Overflow as ApiOverflow } from './overflow.ts';
import { scheduled } from './scheduled.ts';
import { FRAME_PATH, turnstileFrame } from './turnstile/frame.ts';
import { turnstileOf } from './turnstile/service.ts';

export { RoomRegister } from './rooms/register.ts';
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

const isApi = (request: Request): boolean => new URL(request.url).pathname.startsWith('/api/');

/** It renders replay pages too, which the tests' one can't. */
export class Overflow extends ApiOverflow {
  override async fetch(request: Request): Promise<Response> {
    if (isApi(request)) return super.fetch(request);
    return handle(request, this.env, this.ctx as unknown as ExecutionContext);
  }
}

/** A first rendering takes 30 ms. If the objects' allowance is spent, the Worker tries it even so. */
async function replayPage(
  request: Request,
  env: Env,
  context: ExecutionContext,
): Promise<Response> {
  const overflow = await overflowFor(env, addressIn(request.headers));
  return overflow.fetch(request).catch(() => handle(request, env, context));
}

export default {
  async fetch(request, env, context) {
    const { pathname } = new URL(request.url);
    if (isApi(request)) return api.fetch(request, env, context);
    const turnstile = turnstileOf(env);
    if (turnstile && pathname === FRAME_PATH) return turnstileFrame(turnstile);
    const render = request.method === 'GET' && pathname.startsWith('/runs/') ? replayPage : handle;
    return withPageHeaders(await render(request, env, context));
  },
  scheduled,
} satisfies ExportedHandler<Env>;
