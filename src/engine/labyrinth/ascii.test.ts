import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

const TABLE = Uint8Array.from({ length: 200 }, (_, code) => code + 1);

test.each([true, false])('text and bytes convert alike, with host codecs: %s', async (hasHost) => {
  vi.resetModules();
  if (!hasHost) for (const name of ['TextDecoder', 'TextEncoder']) vi.stubGlobal(name, undefined);
  const { asciiCodes, asciiText, lookUp } = await import('./ascii.ts');
  const long = '#.SD\n'.repeat(5000);
  expect(asciiText(asciiCodes(long))).toBe(long);

  const lookedUp = (text, length, pitch) => {
    const values = new Uint8Array(length);
    lookUp(values, text, TABLE, 0, pitch);
    return [...values];
  };
  expect(lookedUp('abcd', 3)).toEqual([98, 99, 100]);
  expect(lookedUp('a,b,c', 3, 2)).toEqual([98, 99, 100]);
  // In UTF-8 these two characters fill three bytes.
  expect(lookedUp('a\xa1', 3)).toEqual([98, 162, 0]);
  expect(lookedUp('a█c', 3)).toEqual([98, 0, 100]);
});

test('a byte beyond ASCII is seen at every place, also in part of a buffer', async () => {
  const { isAscii } = await import('./ascii.ts');
  for (let at = 0; at < 11; at++) {
    const bytes = new Uint8Array(11).fill(35);
    bytes[at] = 0x80;
    expect(isAscii(bytes.subarray(1, 10))).toBe(at === 0 || at === 10);
  }
});
