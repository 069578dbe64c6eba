import { DurableObject } from 'cloudflare:workers';
import api from './api.ts';

/** The same API with more CPU time, for the requests that `http/expensive.ts` sends on. */
export class Overflow extends DurableObject<Env> {
  override async fetch(request: Request): Promise<Response> {
    return api.fetch(request, { ...this.env, IS_OVERFLOW: true });
  }
}
