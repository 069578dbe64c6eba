import { range } from '../chance.ts';
import { topic, type TrailTopic } from '../topic.ts';

function isPrime(number: number): boolean {
  for (let factor = 2; factor * factor <= number; factor++) if (number % factor === 0) return false;
  return number > 1;
}

export const primes: TrailTopic = topic({
  name: 'Prime numbers',
  ages: [9, 14],
  settings: {
    max: { type: 'number', label: 'Largest number', least: 20, most: 1000, default: 100 },
  },
  content({ max }) {
    const others = range(1, max).filter((number) => !isPrime(number));
    // Odd numbers such as 51 and 91 look prime. Of the even ones only the small are worth a thought.
    const odd = others.filter((number) => number % 2 === 1);
    return {
      title: 'Prime numbers',
      instruction: 'Step only on prime numbers.',
      fits: range(1, max).filter(isPrime).map(String),
      misses: [...odd, ...odd, 4, 6, 8, 10, 14].map(String),
    };
  },
});
