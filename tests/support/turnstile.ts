/** A stand-in for challenges.cloudflare.com, written from Turnstile's docs. */

export const SITE_KEY = 'the-site-key';
export const SECRET_KEY = 'the-secret-key';
const TOKEN_LIFE_MS = 300_000;
const UUID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;

/** The widget: a frame from the stand-in's origin, whose button hands a token to the callback. */
const script = (origin) => `window.turnstile = {
  render(container, { sitekey, size, callback, 'error-callback': onError }) {
    if (sitekey !== '${SITE_KEY}') return void onError('110100');
    const frame = document.createElement('iframe');
    const [width, height] = size === 'compact' ? [150, 140] : [300, 65];
    Object.assign(frame, { src: '${origin}/challenge', width, height });
    frame.style.border = 'none';
    addEventListener('message', ({ data }) => callback(data));
    document.querySelector(container).append(frame);
    return 'widget-1';
  },
};`;

export function turnstileStandIn() {
  const tokens = new Map();
  const issue = () => {
    const token = crypto.randomUUID();
    tokens.set(token, { issuedAt: Date.now() });
    return token;
  };

  function errorOf({ secret, response, idempotency_key: key = crypto.randomUUID() }) {
    if (!secret) return 'missing-input-secret';
    if (secret !== SECRET_KEY) return 'invalid-input-secret';
    if (!response) return 'missing-input-response';
    if (!UUID.test(key)) return 'bad-request';
    const token = tokens.get(response);
    if (!token) return 'invalid-input-response';
    token.spentWith ??= key;
    const isStale = Date.now() - token.issuedAt > TOKEN_LIFE_MS;
    return isStale || token.spentWith !== key ? 'timeout-or-duplicate' : undefined;
  }

  async function answer(request) {
    const { origin, pathname } = new URL(request.url);
    const typed = (type, text) => new Response(text, { headers: { 'Content-Type': type } });
    if (pathname === '/turnstile/v0/api.js') return typed('text/javascript', script(origin));
    if (pathname === '/challenge') {
      const pass = `parent.postMessage('${issue()}', '*')`;
      return typed('text/html', `<button onclick="${pass}">Verify you are human</button>`);
    }
    if (pathname !== '/turnstile/v0/siteverify' || request.method !== 'POST')
      return new Response(null, { status: 404 });
    const error = errorOf(Object.fromEntries(await request.formData()));
    return Response.json({ success: !error, 'error-codes': error ? [error] : [] });
  }

  return { issue, answer };
}
