/** Where a local server can be reached, from this computer and from others. */
import type { NetworkInterfaceInfo } from 'node:os';

const EVERY_ADDRESS: Partial<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };
const LOOPBACK = /^(localhost|127\.[\d.]+|::1)$/;

type Interfaces = Partial<
  Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>
>;

export function reachLines(host: string, port: number, interfaces: Interfaces): string[] {
  const urlOf = (name: string): string =>
    `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
  const own = EVERY_ADDRESS[host];
  const running = `Labyrinth Arcade is running at ${urlOf(own ?? host)}`;
  if (LOOPBACK.test(host)) {
    return [running, 'Only this computer can open it. To let others in, add --host 0.0.0.0.'];
  }
  // Nobody types an IPv6 address into a phone.
  const shared = own
    ? Object.entries(interfaces).flatMap(([name, addresses = []]) =>
        addresses
          .filter(({ family, internal }) => family === 'IPv4' && !internal)
          .map(({ address }) => `${urlOf(address)} (${name})`),
      )
    : [urlOf(host)];
  if (shared.length === 0)
    return [running, 'This computer is on no network, so nobody else can open it yet.'];
  return [
    running,
    ...shared.map((url) => `Others on your network can open ${url}`),
    "Use that address to host a room too, so that the room's link and QR code work for them.",
  ];
}
