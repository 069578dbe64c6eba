/** A preset leaves alone whatever was typed: the title, the words and the class list. */
import { MAZE_LEVELS } from '#engine/cells/levels.ts';
import { MAZE_SHAPES } from '#engine/cells/shapes/table.ts';
import { LOOKS } from '#formats/print/sets/options.ts';
import { usualPaper, type Form } from './form.ts';

export const PRESET_NAMES = ['Ages 4–5', 'Ages 6–7', 'Ages 8–10', '11 and up', 'A book'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

const BOOK_PAPER = '6x9';

function forAges(youngest: number, oldest: number, { paper }: Form): Partial<Form> {
  const levels = MAZE_LEVELS.filter(({ fromAge }) => fromAge >= youngest && fromAge <= oldest);
  return {
    level: levels[0].level,
    lastLevel: levels[levels.length - 1].level,
    count: '30',
    paper: paper === BOOK_PAPER ? usualPaper() : paper,
    perPage: 1,
    gutter: '',
    wall: '',
    nameLine: true,
    black: false,
  };
}

const PRESETS: Readonly<Record<PresetName, (form: Form) => Partial<Form>>> = {
  'Ages 4–5': (form) => ({
    ...forAges(4, 5, form),
    looks: ['square'],
    shapes: ['rectangle'],
    marks: 'pictures',
  }),
  'Ages 6–7': (form) => ({
    ...forAges(6, 7, form),
    looks: ['square', 'hexagon', 'polar'],
    shapes: ['rectangle', 'heart', 'circle', 'star', 'fish', 'house', 'cat'],
    marks: 'pictures',
  }),
  'Ages 8–10': (form) => ({
    ...forAges(8, 10, form),
    looks: ['square', 'hexagon', 'triangle', 'polar'],
    shapes: [...MAZE_SHAPES],
    marks: 'arrows',
  }),
  '11 and up': (form) => ({
    ...forAges(11, Infinity, form),
    looks: [...LOOKS],
    shapes: ['rectangle'],
    marks: 'arrows',
  }),
  'A book': () => ({
    level: 3,
    shapesFrom: 10,
    lastLevel: MAZE_LEVELS.length,
    count: '60',
    looks: [...LOOKS],
    shapes: [...MAZE_SHAPES],
    paper: BOOK_PAPER,
    perPage: 1,
    gutter: '6',
    wall: '',
    marks: 'arrows',
    answers: 'back',
    nameLine: false,
    black: true,
    qr: false,
  }),
};

export function presetFor(name: PresetName, form: Form): Partial<Form> {
  return { source: 'graded', turn: 'fitting', shapesFrom: 1, ...PRESETS[name](form) };
}

export function isPreset(name: PresetName, form: Form): boolean {
  return JSON.stringify({ ...form, ...presetFor(name, form) }) === JSON.stringify(form);
}
