import { handle } from '@astrojs/cloudflare/handler';
import api from './api.ts';
import { withPageHeaders } from './http/page-headers.ts';
import { scheduled } from './scheduled.ts';

export default {
  async fetch(request, env, context) {
    if (new URL(request.url).pathname.startsWith('/api/')) return api.fetch(request, env, context);
    return withPageHeaders(await handle(request, env, context));
  },
  scheduled,
} satisfies ExportedHandler<Env>;
