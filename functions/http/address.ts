import type { Context } from 'hono';

const IPV6_GROUPS = 8;
const IPV6_NETWORK_GROUPS = 4;

/** The caller's address. One IPv6 household has 2⁶⁴ of them, so those count as one. */
export function addressIn(headers: Headers): string {
  const address = headers.get('CF-Connecting-IP') ?? '';
  if (!address.includes(':') || address.includes('.')) return address;
  const [head, tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array.from({ length: IPV6_GROUPS - head.length - tail.length }, () => '0');
  return [...head, ...zeros, ...tail]
    .slice(0, IPV6_NETWORK_GROUPS)
    .map((group) => parseInt(group, 16))
    .join(':');
}

export const addressOf = (c: Context): string => addressIn(c.req.raw.headers);
