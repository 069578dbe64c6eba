import { invalidOption } from '#engine/option-error.ts';
import { pick, range } from '../chance.ts';
import { topic, type Sequence, type TrailTopic } from '../topic.ts';

export const counting: TrailTopic = topic({
  name: 'Counting',
  ages: [4, 8],
  settings: {
    step: { type: 'number', label: 'In steps of', least: 1, most: 1000, default: 1 },
    direction: { type: 'choice', label: 'Count', choices: ['on', 'back'], default: 'on' },
    from: { type: 'number', label: 'Starting at', least: 0, most: 10_000 },
  },
  content({ step, direction, from }): Sequence {
    const isBack = direction === 'back';
    if (isBack && from !== undefined && from < 2 * step) {
      throw invalidOption('from', `at least ${2 * step}, to count back two steps`);
    }
    const slips = [1, 2, 3, 4, 5].flatMap((by) => [by, by * step, -by, -by * step]);
    return {
      title: isBack ? `Counting back in ${step}s` : `Counting in ${step}s`,
      instruction: isBack ? `Count back in steps of ${step}.` : `Count on in steps of ${step}.`,
      items(wanted) {
        const first = from ?? (isBack ? wanted * step : step);
        const numbers = range(0, wanted - 1).map((nth) => first + (isBack ? -nth : nth) * step);
        return numbers.filter((number) => number >= 0).map(String);
      },
      nearMiss(items, index, random) {
        const number = Number(items[index]) + pick(slips, random);
        return String(number < 0 ? 5 - number : number);
      },
    };
  },
});
