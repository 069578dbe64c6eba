import type { Turnstile } from './service.ts';

export const FRAME_PATH = '/turnstile';

/**
 * The document in which HumanCheck.svelte draws the widget. The pages' own policy is fixed when they
 * are built, so only this one allows Cloudflare's origin, and it exists only while Turnstile is on.
 */
export function turnstileFrame({ origin }: Turnstile): Response {
  const page = `<!doctype html>
<html lang="en">
<title>Check</title>
<meta name="color-scheme" content="light dark">
<style>body { margin: 0 }</style>
<div id="widget"></div>
<script src="${origin}/turnstile/v0/api.js?render=explicit"></script>`;
  return new Response(page, {
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': `default-src 'self'; script-src ${origin}; frame-src ${origin}; style-src 'unsafe-inline'; frame-ancestors 'self'`,
      'Cache-Control': 'no-cache',
      'X-Content-Type-Options': 'nosniff',
    },
  });
}
