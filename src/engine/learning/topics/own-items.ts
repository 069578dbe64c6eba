import { invalidOption } from '#engine/option-error.ts';
import { range } from '../chance.ts';
import { allKept, checkLine, siftItems } from '../own-rows.ts';
import { lengthOf } from '../own-text.ts';
import { topic, type TrailTopic } from '../topic.ts';

const CELLS_PER_ITEM = 12;
/** An item longer than this needs a large cell. */
const SHORT_ITEM = 8;

export const ownItems: TrailTopic = topic({
  name: 'Your own lists',
  ages: [4, 14],
  settings: {
    fits: { type: 'text', label: 'What fits, one to a line', example: 'whale\nbat\notter\nhorse' },
    misses: {
      type: 'text',
      label: 'What does not fit, one to a line',
      example: 'shark\nowl\nfrog\nnewt',
    },
    title: { type: 'text', label: 'Title', default: 'Find the way' },
    instruction: {
      type: 'text',
      label: 'What to tell the pupil',
      default: 'Step only on the ones that fit.',
    },
  },
  content(values) {
    const [left, right] = [values.fits.split('\n'), values.misses.split('\n')];
    const rows = range(0, Math.max(left.length, right.length) - 1).map((index) => [
      left.at(index) ?? '',
      right.at(index) ?? '',
    ]);
    const { fits, misses } = allKept('fits', siftItems(rows));
    if (fits.length === 0) throw invalidOption('fits', 'a list of at least one item');
    if (misses.length === 0) throw invalidOption('misses', 'a list of at least one item');
    return {
      title: checkLine('title', values.title),
      instruction: checkLine('instruction', values.instruction),
      fits,
      misses,
      mostCells: CELLS_PER_ITEM * Math.min(fits.length, misses.length),
      mostSide: [...fits, ...misses].some((item) => lengthOf(item) > SHORT_ITEM) ? 7 : 10,
    };
  },
});
