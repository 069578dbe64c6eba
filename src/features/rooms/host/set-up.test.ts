import { expect, test } from 'vitest';
import { API_LIMITS, openLink } from '#formats/recipes/index.ts';
import { AGES, draftFor, mazesFor, swapped } from './set-up.ts';

test.for(AGES)(
  'from age %i, the mazes differ in kind, rise, and can all be swapped and made',
  async (age) => {
    for (const seed of ['a', 'b', 'c']) {
      const links = mazesFor(age, seed);
      const [forms, levels] = [0, 1].map((part) =>
        links.map((link) => link.split('&level=')[part]),
      );
      expect(new Set(forms).size).toBe(5);
      expect(levels.map(Number)).toEqual([...new Set(levels)].map(Number).sort((a, b) => a - b));
    }
    for (const first of mazesFor(age, 'a')) {
      expect(swapped(first)).not.toBe(first);
      let link = first;
      do await openLink((link = swapped(link)), { limits: API_LIMITS, seed: 'preview' });
      while (link !== first);
    }
  },
);

test('homework and under-eights are scored for care, and a new age keeps what the host added', () => {
  const scoring = (purpose, age) => draftFor(purpose, age, 'a').settings.scoring;
  expect([scoring('homework', 11), scoring('party', 6), scoring('lesson', 8)]).toEqual([
    'care',
    'care',
    'speed',
  ]);
  const kept = {
    title: '3B',
    roster: ['Ada'],
    mazes: [...mazesFor(4, 'a'), '?world=vault&stage=1'],
  };
  expect(draftFor('lesson', 8, 'b', kept).settings).toMatchObject({
    ...kept,
    mazes: [...mazesFor(8, 'b'), '?world=vault&stage=1'],
  });
});
