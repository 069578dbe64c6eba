import { handle } from '@astrojs/cloudflare/handler';
import api from './api.ts';

export default {
  fetch(request, env, context) {
    const isApi = new URL(request.url).pathname.startsWith('/api/');
    return isApi ? api.fetch(request, env, context) : handle(request, env, context);
  },
} satisfies ExportedHandler<Env>;
