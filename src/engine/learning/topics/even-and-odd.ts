import { range } from '../chance.ts';
import { topic, type TrailTopic } from '../topic.ts';

function parity(name: string, instruction: string, remainder: number): TrailTopic {
  return topic({
    name,
    ages: [5, 8],
    settings: {
      max: { type: 'number', label: 'Largest number', least: 6, most: 1000, default: 50 },
    },
    content: ({ max }) => ({
      title: name,
      instruction,
      fits: range(1, max)
        .filter((number) => number % 2 === remainder)
        .map(String),
      misses: range(1, max)
        .filter((number) => number % 2 !== remainder)
        .map(String),
    }),
  });
}

export const even = parity('Even numbers', 'Step only on even numbers.', 0);
export const odd = parity('Odd numbers', 'Step only on odd numbers.', 1);
