import { describe, expect, test } from 'vitest';
import { ROWS, SAMPLES, SAVINGS } from '#tests/support/maze-files.ts';
import { schemaOf } from '#tests/support/search.ts';
import { parseSchema, readGrid } from './read.ts';

const refusal = (code, more) => expect.objectContaining({ name: 'SchemaError', code, ...more });

describe.for(SAMPLES)('a maze in %s', ([, family, lines]) => {
  const file = lines.join('\n');

  test('is of its family', () => {
    expect(parseSchema(file)).toMatchObject({ family, isLineDrawing: family === 'lines' });
  });

  test.for(Object.entries(SAVINGS))('reads the same when saved %s', ([, save]) => {
    expect(parseSchema(save(lines)).schema).toEqual(schemaOf(ROWS));
  });

  test('is refused just past each limit', () => {
    expect(() => readGrid(file, { maxSide: 9, maxBytes: file.length, maxDoors: 1 })).not.toThrow();
    for (const limit of [{ maxSide: 8 }, { maxBytes: file.length - 1 }, { maxDoors: 0 }]) {
      expect(() => readGrid(file, limit)).toThrow(refusal('too_large'));
    }
  });

  test('takes a start and doors in place of its own', () => {
    const { schema } = parseSchema(file, {
      start: { x: 7, y: 3 },
      doors: [
        { x: 1, y: 3 },
        { x: 2, y: 1 },
      ],
    });
    expect(schema).toEqual(
      schemaOf(['#########', '#.D.#...#', '###.#.#.#', '#D....#S#', '#########']),
    );
  });

  test('names the place of an unknown character', () => {
    const start = /(?<![a-z])[SAPp2](?!\w{3})|(?<=[X1])[S2]/;
    const line = lines.findIndex((text) => start.test(text));
    const column = lines[line].search(start);
    const at = family === 'json' && lines[line][column] === '2' ? '7' : '?';
    const spoilt = lines.with(line, lines[line].replace(start, at)).join('\r\n');
    // A mazebot tile is a string of its own, which begins at its quote.
    const shift = file.includes('"map"') ? 0 : 1;
    expect(() => readGrid(spoilt)).toThrow(
      refusal('unknown_character', { line: line + 1, column: column + shift }),
    );
  });
});

test('text of two characters a tile says that steps sideways count double', () => {
  const rows = ['#####', '#S  #', '### #', '#D  #', '#####'];
  const wide = rows.map((row) => row.replace(/./g, (tile) => tile + (tile === '#' ? '#' : ' ')));
  const codesOf = (lines) => parseSchema(lines.join('\n')).warnings.map(({ code }) => code);
  expect(codesOf(wide)).toEqual(['wide_tiles']);
  expect(codesOf(rows)).toEqual([]);
});
