/** The options as they are typed, and as the page's address holds them. */
import { DEFAULT_OPTIONS } from '#engine/tiles/generate/options.ts';

export const LABELS = {
  tiling: 'Look',
  level: 'Level',
  columns: 'Corridors across',
  rows: 'Corridors down',
  rings: 'Rings',
  aspect: 'Height, % of width',
  width: 'Width in tiles',
  height: 'Height in tiles',
  shape: 'Shape',
  ends: 'Start',
  doors: 'Doors',
  loops: 'Loops, %',
  weave: 'Bridges, %',
  minSteps: 'Least steps',
  algorithm: 'Algorithm',
  seed: 'Seed',
  word: 'Word',
  mask: 'Outline',
} as const;

export type FieldName = keyof typeof LABELS;
/** Those of a maze of cells have a tiling, and those of a tile schema have none. */
export type Fields = Readonly<Partial<Record<FieldName, string>>>;

export const FIRST_LEVEL = '7';
/** What a first visit opens on, but for the seed. */
export const FIRST_QUERY = `tiling=hexagon&level=${FIRST_LEVEL}`;
const NO_SIZE: Fields = { columns: '', rows: '', rings: '' };
export const NO_OUTLINE: Fields = { shape: 'rectangle', word: '', mask: '' };

const MAZE_FIELDS: Fields = {
  ...{ tiling: '', level: '', ...NO_SIZE, aspect: '', ends: 'through', doors: '1', loops: '0' },
  ...{ weave: '0', algorithm: 'backtracker', seed: '', ...NO_OUTLINE },
};
const SCHEMA_FIELDS: Fields = {
  ...Object.fromEntries(
    Object.entries(DEFAULT_OPTIONS).map(([name, value]) => [name, String(value)]),
  ),
  minSteps: '',
};

export function fieldsOf(search: string): Fields {
  const query = new URLSearchParams(search);
  const defaults = Object.entries(query.get('tiling') ? MAZE_FIELDS : SCHEMA_FIELDS);
  return Object.fromEntries(defaults.map(([name, usual]) => [name, query.get(name) ?? usual]));
}

/** An empty field asks for its default. A maze's defaults are left out, as in its other links. */
export function queryOf(fields: Fields): string {
  const query = new URLSearchParams();
  for (const [name, typed] of Object.entries(fields)) {
    const text = name === 'seed' ? typed : typed.trim();
    const isUsual = fields.tiling && text === MAZE_FIELDS[name as FieldName];
    if (text !== '' && !isUsual) query.set(name, text);
  }
  return query.toString();
}

/** A size and a level each take the other's place. */
export function withChanges(fields: Fields, changes: Fields): Fields {
  if (changes.level) return { ...fields, ...NO_SIZE, ...changes };
  const isSized = [changes.columns, changes.rows, changes.rings].some(Boolean);
  return { ...fields, ...(isSized && { level: '', aspect: '' }), ...changes };
}
