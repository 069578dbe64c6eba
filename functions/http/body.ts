import type { MiddlewareHandler } from 'hono';
import { Problem } from '../shared/problem.ts';
import { MAX_FILE_KIB } from '../shared/vocabulary.ts';
import { API_ROOT, type ApiEnv } from './router.ts';

const MAX_JSON_KIB = 64;
const METHODS_WITH_BODY = ['POST', 'PUT', 'PATCH'];
/** The one call whose body is a file. */
const FILE_PATH = `${API_ROOT}/solve`;
/**
 * wrangler's local proxy answers 500 when a Worker replies before the body is read, so a body over
 * the limit is read and dropped, up to this size. hono's body-limit can't do that for a stream.
 */
const MAX_DROPPED_BYTES = 8 * 1024 * 1024;

/**
 * Reads every body, within its limit, before anything can answer. Except for a maze file, it lets
 * the validators see it as JSON: `curl -d` labels it a form, and empty means `{}`.
 */
export const readBodyFirst: MiddlewareHandler<ApiEnv> = async (c, next) => {
  if (c.req.method === 'POST' && c.req.path === FILE_PATH) {
    c.set('file', await readBody(c.req.raw, 'A maze file', MAX_FILE_KIB));
  } else if (METHODS_WITH_BODY.includes(c.req.method)) {
    const body = toJsonText(await readBody(c.req.raw, 'A JSON body', MAX_JSON_KIB));
    const headers = new Headers(c.req.raw.headers);
    headers.set('Content-Type', 'application/json');
    headers.delete('Content-Length');
    c.req.raw = new Request(c.req.url, { method: c.req.method, headers, body });
  }
  await next();
};

async function readBody(request: Request, name: string, maxKib: number): Promise<ArrayBuffer> {
  const maxBytes = maxKib * 1024;
  const tooLarge = (): Problem =>
    new Problem('body_too_large', `${name} is at most ${maxKib} KiB.`);
  // One read is much cheaper than a stream's pieces of 4 KiB, and a request has only 10 ms.
  if (Number(request.headers.get('Content-Length') ?? Infinity) <= maxBytes) {
    const whole = await request.arrayBuffer();
    if (whole.byteLength > maxBytes) throw tooLarge();
    return whole;
  }
  const stream: ReadableStream<Uint8Array> | null = request.body;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream ?? []) {
    size += chunk.length;
    if (size <= maxBytes) chunks.push(chunk);
    if (size > MAX_DROPPED_BYTES) break;
  }
  if (size > maxBytes) throw tooLarge();
  return new Blob(chunks).arrayBuffer();
}

function toJsonText(bytes: ArrayBuffer): string {
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: false }).decode(bytes);
    if (text.trim() === '') return '{}';
    JSON.parse(text);
    return text;
  } catch (error) {
    const cause = error instanceof SyntaxError ? error.message : 'these bytes are not UTF-8';
    throw new Problem('invalid_json', `The body must be JSON in UTF-8: ${cause}.`);
  }
}
