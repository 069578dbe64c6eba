import { invalidOption } from '#engine/option-error.ts';
import { range } from '../chance.ts';
import { topic, type TrailTopic } from '../topic.ts';

const commonFactor = (one: number, other: number): number =>
  other === 0 ? one : commonFactor(other, one % other);

export const equalFractions: TrailTopic = topic({
  name: 'Equal fractions',
  ages: [8, 12],
  settings: { of: { type: 'text', label: 'Equal to', default: '1/2' } },
  content({ of }) {
    const parts = /^([1-9]\d?)\/([1-9]\d?)$/.exec(of.trim())?.slice(1).map(Number);
    if (!parts) throw invalidOption('of', 'a fraction such as 2/3, of numbers from 1 to 99');
    const [top, bottom] = parts.map((part) => part / commonFactor(parts[0], parts[1]));
    const times = range(1, 12);
    const near = times.flatMap((by) => [
      [top * by + 1, bottom * by],
      [top * by - 1, bottom * by],
      [top * by, bottom * (by + 1)],
      // The same number added above and below, where it should have multiplied.
      [top + by, bottom + by],
    ]);
    return {
      title: `Fractions equal to ${parts.join('/')}`,
      instruction: `Step only on fractions that are equal to ${parts.join('/')}.`,
      fits: times.map((by) => `${top * by}/${bottom * by}`),
      misses: near
        .filter(([above, below]) => above > 0 && above * bottom !== below * top)
        .map((fraction) => fraction.join('/')),
    };
  },
});
