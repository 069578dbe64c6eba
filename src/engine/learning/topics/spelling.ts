import { OptionError } from '#engine/option-error.ts';
import { pick } from '../chance.ts';
import { lettersOf, tidy } from '../own-text.ts';
import { topic, type Sequence, type TrailTopic } from '../topic.ts';
import { ALPHABET } from './alphabet.ts';

const LETTERS = { least: 3, most: 90, leastDifferent: 8 };

const refused = (message: string): OptionError =>
  new OptionError('invalid_option', 'words', message);

export const spelling: TrailTopic = topic({
  name: 'Spelling',
  ages: [5, 11],
  settings: {
    words: {
      type: 'text',
      label: 'Words, with commas or spaces between them',
      default: 'because, friend, people, school',
    },
  },
  content(values): Sequence {
    const words = tidy(values.words)
      .split(/[ ,;،、，]+/)
      .filter(Boolean);
    const letters = words.flatMap(lettersOf);
    if (letters.length < LETTERS.least || letters.length > LETTERS.most) {
      throw refused(
        `A trail spells ${LETTERS.least} to ${LETTERS.most} letters, and these words have ${letters.length}.`,
      );
    }
    const text = letters.join('');
    const latin = /[a-z]/.test(text) ? ALPHABET : /[A-Z]/.test(text) ? ALPHABET.toUpperCase() : '';
    const others = [...new Set([...letters, ...Array.from(latin)])];
    const different = new Set(others.map((letter) => letter.toLowerCase())).size;
    if (different < LETTERS.leastDifferent) {
      throw refused(
        `The other cells are filled from the words, which need ${LETTERS.leastDifferent} different letters and have ${different}. Add a word or two.`,
      );
    }
    const gapped = words
      .map(lettersOf)
      .flatMap((word) =>
        word.map((_, gap) => word.map((letter, at) => (at === gap ? '_' : letter)).join('')),
      );
    return {
      title: 'Spelling',
      instruction: `Spell these words in order: ${words.join(', ')}.`,
      items: () => letters,
      // Mostly the words' own letters, so that the route does not stand out.
      nearMiss: (_, __, random) => pick(random.below(3) > 0 ? letters : others, random),
      questionFor: (index) => gapped[index],
    };
  },
});
