/** The one part of the runtime that a page uses. Its whole types clash with the DOM's. */
declare module 'cloudflare:workers' {
  export const exports: { default: { fetch: typeof fetch } };
}
