import { once } from 'node:events';
import { createServer } from 'node:http';

/**
 * Stands between a browser and the server, to cut the network or to play a new deploy. In the new
 * release every script has moved and every page has changed, and the old scripts are gone.
 */
export async function startRelay(origin) {
  const relay = { isDeployed: false };
  const server = createServer(async (request, response) => {
    const isOld = relay.isDeployed && /^\/_astro\/(?!next\/)/.test(request.url);
    if (isOld) return response.writeHead(404).end();
    const hasBody = request.method === 'POST';
    const answer = await fetch(origin + request.url.replace('/_astro/next/', '/_astro/'), {
      method: request.method,
      headers: { Connection: 'close', Authorization: request.headers.authorization ?? '' },
      ...(hasBody && { body: request, duplex: 'half' }),
    });
    const type = answer.headers.get('Content-Type') ?? '';
    let body = Buffer.from(await answer.arrayBuffer());
    if (relay.isDeployed && /html|javascript|css/.test(type)) {
      body = String(body)
        .replaceAll('_astro/', '_astro/next/')
        .replaceAll('revision:"', 'revision:"next');
    }
    response.writeHead(answer.status, { 'Content-Type': type }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const cut = () => {
    server.close();
    server.closeAllConnections();
  };
  return Object.assign(relay, {
    url: `http://127.0.0.1:${server.address().port}`,
    cut,
    [Symbol.dispose]: cut,
  });
}
