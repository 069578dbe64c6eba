import { convertIndexedToRgb, decode } from 'fast-png';
import { expect, test } from 'vitest';
import { schemaOf } from '#tests/support/search.ts';
import { DOOR, FLOOR, generateLevel, generateSchema, TILES, WALL } from '#library/index.ts';
import { FORMAT_NAMES, FORMATS } from './formats.ts';
import { toPng } from './png.ts';

const small = schemaOf(['S..#', '#.#D', '#...']);

test('CSV has a digit a tile, and 4 on the solution', () => {
  expect(FORMATS.csv.write(small)).toBe('2,0,0,1\n1,0,1,3\n1,0,0,0\n');
  expect(FORMATS.csv.write(small, { solution: true })).toBe('2,4,0,1\n1,4,1,3\n1,4,4,4\n');
});

test.for(FORMAT_NAMES)('%s differs with the solution, and leaves the schema as it was', (name) => {
  const schema = generateLevel(2, 'abc');
  expect(FORMATS[name].write(schema, { solution: true })).not.toEqual(FORMATS[name].write(schema));
  expect(schema).toEqual(generateLevel(2, 'abc'));
});

test.for(['txt', 'csv', 'svg', 'png'])('%s of a schema with no route has no solution', (name) => {
  const blocked = schemaOf(['S#D']);
  expect(FORMATS[name].write(blocked, { solution: true })).toEqual(FORMATS[name].write(blocked));
});

test.for([
  ['a level', generateLevel(10, 'abc')],
  ['a wide maze', generateSchema({ width: 69, height: 9, doors: 4 })],
  ['blocks', small],
])('the PNG of %s has the colour of each tile at its centre', ([, schema]) => {
  for (const solution of [false, true]) {
    const image = decode(FORMATS.png.write(schema, { solution }), { checkCrc: true });
    const scale = image.width / (schema.width + 2);
    expect(image.height).toBe(scale * (schema.height + 2));
    const rgb = Buffer.from(convertIndexedToRgb(image));
    const centre = (along) => (along + 1) * scale + ((scale - 1) >> 1);
    const colours = {
      '#': TILES[WALL].colour.light,
      '.': TILES[FLOOR].colour.light,
      '+': TILES[FLOOR].visitedColour.light,
      D: TILES[DOOR].colour.light,
      // The start is a ring.
      S: TILES[FLOOR].colour.light,
    };
    for (const [y, row] of FORMATS.txt.write(schema, { solution }).split('\n').entries()) {
      const seen = [...row].map((_, x) => {
        const at = 3 * (centre(y) * image.width + centre(x));
        return `#${rgb.toString('hex', at, at + 3)}`;
      });
      expect(seen).toEqual([...row].map((character) => colours[character]));
    }
  }
});

test('a PNG draws slanting lines and arcs where they lie, as wide as they are', () => {
  const path = (pen) => {
    pen.moveTo(1, 1);
    pen.lineBy(3, 3);
    pen.moveTo(2, 6);
    pen.arcBy(4, -4, 4);
  };
  const box = { x: 0, y: 0, width: 8, height: 8 };
  const image = decode(toPng({ box, layers: [{ name: 'walls', path, lineWidth: 0.5 }] }));
  const rgb = convertIndexedToRgb(image);
  const scale = image.width / box.width;
  const isInked = (x, y) =>
    rgb[3 * (Math.floor(y * scale) * image.width + Math.floor(x * scale))] < 128;
  const across = [-0.3, -0.2, 0, 0.2, 0.3];
  const onLine = across.map((off) => isInked(2 + off * Math.SQRT1_2, 2 - off * Math.SQRT1_2));
  const onArc = across.map((off) =>
    isInked(6 - (4 + off) * Math.cos(1.2), 6 - (4 + off) * Math.sin(1.2)),
  );
  expect(onLine).toEqual([false, true, true, true, false]);
  expect(onArc).toEqual([false, true, true, true, false]);
});
