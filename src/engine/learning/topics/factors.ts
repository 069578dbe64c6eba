import { OptionError } from '#engine/option-error.ts';
import { range } from '../chance.ts';
import { topic, type TrailTopic } from '../topic.ts';

const factorsOf = (number: number): number[] =>
  range(1, number).filter((factor) => number % factor === 0);

export const factors: TrailTopic = topic({
  name: 'Factors',
  ages: [8, 13],
  settings: { of: { type: 'number', label: 'Factors of', least: 6, most: 1000, default: 48 } },
  content({ of }) {
    const fits = factorsOf(of);
    if (fits.length < 3) {
      const message = `${of} is prime, so it has too few factors for a trail. ${of + 1} would do.`;
      throw new OptionError('invalid_option', 'of', message);
    }
    const near = fits.flatMap((factor) => [
      factor - 1,
      factor + 1,
      factor + 2,
      2 * factor,
      3 * factor,
    ]);
    return {
      title: `Factors of ${of}`,
      instruction: `Step only on factors of ${of}.`,
      fits: fits.map(String),
      misses: [...new Set(near)]
        .filter((number) => number > 0 && number <= 2 * of && of % number !== 0)
        .map(String),
    };
  },
});
