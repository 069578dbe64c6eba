import type { MiddlewareHandler } from 'hono';
import { Problem } from '../problem.ts';

const MAX_BODY_KIB = 64;
const MAX_BODY_BYTES = MAX_BODY_KIB * 1024;
/**
 * wrangler's local proxy answers 500 when a Worker replies before the body is read, so a body over
 * the limit is read and dropped, up to this size. hono's body-limit can't do that for a stream.
 */
const MAX_DROPPED_BYTES = 8 * 1024 * 1024;

/** Lets the validators see every body as JSON: `curl -d` labels it a form, and empty means `{}`. */
export const jsonBody: MiddlewareHandler = async (c, next) => {
  if (c.req.method === 'POST') {
    const body = toJsonText(await readBody(c.req.raw.body));
    const headers = new Headers(c.req.raw.headers);
    headers.set('Content-Type', 'application/json');
    headers.delete('Content-Length');
    c.req.raw = new Request(c.req.url, { method: 'POST', headers, body });
  }
  await next();
};

async function readBody(stream: ReadableStream<Uint8Array> | null): Promise<ArrayBuffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream ?? []) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
    if (size > MAX_DROPPED_BYTES) break;
  }
  if (size > MAX_BODY_BYTES) {
    throw new Problem('body_too_large', `A JSON body is at most ${MAX_BODY_KIB} KiB.`);
  }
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
