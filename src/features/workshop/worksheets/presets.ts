/** A preset leaves alone whatever was typed: the title, the words and the class list. */
import { MAZE_LEVELS } from '#engine/cells/levels.ts';
import { MAZE_SHAPES } from '#engine/cells/shapes/table.ts';
import { LOOKS } from '#formats/print/sets/options.ts';
import { BOOK_PAGE, type Form } from './form.ts';

interface AgeGroup extends Pick<Form, 'looks' | 'shapes' | 'marks'> {
  readonly ages: readonly [youngest: number, oldest: number];
}

const AGE_GROUPS = {
  'Ages 4–5': { ages: [4, 5], looks: ['square'], shapes: ['rectangle'], marks: 'pictures' },
  'Ages 6–7': {
    ages: [6, 7],
    looks: ['square', 'hexagon', 'polar'],
    shapes: ['rectangle', 'heart', 'circle', 'star', 'fish', 'house', 'cat'],
    marks: 'pictures',
  },
  'Ages 8–10': {
    ages: [8, 10],
    looks: ['square', 'hexagon', 'triangle', 'polar'],
    shapes: [...MAZE_SHAPES],
    marks: 'arrows',
  },
  '11 and up': { ages: [11, Infinity], looks: [...LOOKS], shapes: ['rectangle'], marks: 'arrows' },
} satisfies Record<string, AgeGroup>;

const BOOK: Partial<Form> = {
  source: 'graded',
  book: true,
  bookPage: BOOK_PAGE,
  level: 3,
  shapesFrom: 10,
  lastLevel: MAZE_LEVELS.length,
  count: '60',
  looks: [...LOOKS],
  shapes: [...MAZE_SHAPES],
  gutter: '',
  marks: 'arrows',
  answers: 'back',
};
const EVERY_PRESET: Partial<Form> = { turn: 'fitting', perPage: 1, wall: '' };

export type PresetName = keyof typeof AGE_GROUPS | 'A book';
export const PRESET_NAMES = [...Object.keys(AGE_GROUPS), 'A book'] as PresetName[];

/** With a class list, an age sets how hard the names are. */
export function presetFor(name: PresetName, { source }: Form): Partial<Form> {
  if (name === 'A book') return { ...EVERY_PRESET, ...BOOK };
  const { ages, marks, looks, shapes }: AgeGroup = AGE_GROUPS[name];
  const levels = MAZE_LEVELS.filter(({ fromAge }) => fromAge >= ages[0] && fromAge <= ages[1]);
  const [level, lastLevel] = [levels[0].level, levels[levels.length - 1].level];
  const common = { ...EVERY_PRESET, book: false, marks };
  if (source === 'names')
    return { ...common, source, nameLevel: Math.floor((level + lastLevel) / 2) };
  return {
    ...common,
    source: 'graded',
    level,
    lastLevel,
    count: '30',
    looks,
    shapes,
    shapesFrom: 1,
  };
}

export function isPreset(name: PresetName, form: Form): boolean {
  return JSON.stringify({ ...form, ...presetFor(name, form) }) === JSON.stringify(form);
}
