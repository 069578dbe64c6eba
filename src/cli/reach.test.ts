import { expect, test } from 'vitest';
import { reachLines } from './reach.ts';

const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
const wlan0 = [
  { address: '192.0.2.7', family: 'IPv4', internal: false },
  { address: 'fe80::1', family: 'IPv6', internal: false },
];

test.for([
  [
    '0.0.0.0',
    { lo, wlan0 },
    'http://127.0.0.1:80/',
    /^Others .* http:\/\/192\.0\.2\.7:80\/ \(wlan0\)$/,
    3,
  ],
  ['::', { lo, wlan0 }, 'http://[::1]:80/', /http:\/\/192\.0\.2\.7:80\//, 3],
  ['192.0.2.7', { lo, wlan0 }, 'http://192.0.2.7:80/', /^Others .* http:\/\/192\.0\.2\.7:80\/$/, 3],
  ['0.0.0.0', { lo }, 'http://127.0.0.1:80/', /no network/, 2],
  ['127.0.0.1', { lo, wlan0 }, 'http://127.0.0.1:80/', /add --host 0\.0\.0\.0/, 2],
])('case %#: on %s it says who can open what', ([host, interfaces, own, others, count]) => {
  const lines = reachLines(host, 80, interfaces);
  expect(lines[0]).toBe(`Labyrinth Arcade is running at ${own}`);
  expect(lines[1]).toMatch(others);
  expect(lines).toHaveLength(count);
});
