import { expect, test } from 'vitest';
import { changed, DEFAULT_SETTINGS, settingsFromQuery, settingsToQuery } from './settings.ts';

const read = (query) => settingsFromQuery(new URLSearchParams(query));

test('a link keeps every setting, and a seed of any text', () => {
  for (const seed of ['007', 'a&b=ü #+']) {
    const settings = { ...DEFAULT_SETTINGS, view: 'solve', tiling: 'polar', seed, step: 40 };
    expect(read(settingsToQuery(settings))).toEqual({ settings, faults: [] });
  }
});

test('a bad value is named, and the good ones are kept', () => {
  expect(read('size=9999&right=dfs&step=1&step=2&tiling=polar&algorithm=eller')).toEqual({
    settings: { ...DEFAULT_SETTINGS, right: 'dfs', algorithm: 'eller' },
    faults: [
      'size must be a whole number from 4 to 30.',
      'step must be given once.',
      'eller carves only squares.',
    ],
  });
});

test('a tiling that the generator cannot carve changes the generator', () => {
  const eller = changed(DEFAULT_SETTINGS, { algorithm: 'eller' });
  expect(changed(eller, { tiling: 'polar' })).toEqual({ ...DEFAULT_SETTINGS, tiling: 'polar' });
});
