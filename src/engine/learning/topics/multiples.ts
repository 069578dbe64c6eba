import { invalidOption } from '#engine/option-error.ts';
import { range } from '../chance.ts';
import { topic, type TrailTopic } from '../topic.ts';

export const multiples: TrailTopic = topic({
  name: 'Multiples',
  ages: [6, 11],
  settings: {
    of: { type: 'number', label: 'Multiples of', least: 2, most: 100, default: 3 },
    max: { type: 'number', label: 'Largest number', least: 6, most: 2000 },
  },
  content({ of, max = 12 * of }) {
    if (max < 3 * of) throw invalidOption('max', `at least ${3 * of}, to hold three multiples`);
    const numbers = range(1, max);
    const isBeside = (number: number): boolean => (number + 2) % of <= 4;
    const endsAlike = (number: number): boolean => number % 10 === of % 10;
    return {
      title: `Multiples of ${of}`,
      instruction: `Step only on multiples of ${of}.`,
      fits: numbers.filter((number) => number % of === 0).map(String),
      misses: numbers
        .filter((number) => number % of !== 0 && (isBeside(number) || endsAlike(number)))
        .map(String),
    };
  },
});
