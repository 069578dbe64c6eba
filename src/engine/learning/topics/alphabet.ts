import { between } from '../chance.ts';
import { topic, type Sequence, type TrailTopic } from '../topic.ts';

export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

export const alphabet: TrailTopic = topic({
  name: 'The alphabet',
  ages: [4, 7],
  settings: {
    letters: { type: 'choice', label: 'Letters', choices: ['small', 'capital'], default: 'small' },
  },
  content({ letters }): Sequence {
    const all = Array.from(letters === 'small' ? ALPHABET : ALPHABET.toUpperCase());
    return {
      title: 'The alphabet',
      instruction: `Follow the alphabet from ${all[0]} to ${all[25]}.`,
      items: () => all,
      nearMiss: (_, index, random) => all[(index + between(-5, 5, random) + 26) % 26],
    };
  },
});
