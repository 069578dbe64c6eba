import { expect } from '@playwright/test';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { decodePicture, encodePicture } from '#formats/pictures/decode.ts';
import { bestRoute, formatSchema, generateLevel } from '#library/index.ts';
import { draw } from '../support/maze-pictures.ts';
import { MAZE, test } from './cli.ts';

function write(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

test('an unknown symbol prints the flags that read the file', ({ cli }) => {
  const file = '-1 -1 -1 -1 -1\n-1 8 0 9 -1\n-1 -1 -1 -1 -1\n';
  const refused = cli('solve -', file);
  const flags = /Try: (.*)/.exec(refused.said)[1];
  expect([refused.status, flags]).toEqual([1, '--wall -1 --start-mark 8 --door-mark 9']);
  expect(cli(`solve - ${flags}`, file).out).toContain('#S+D#');
});

test('a link and a Tiled map of a level read as that level', ({ cli }) => {
  const solved = formatSchema(generateLevel(2, 'a'), { solution: true });
  expect(cli('solve https://example.org/labyrinth/?level=2&seed=a').out).toContain(solved);
  expect(cli('solve -', cli('generate --level 2 --seed a --format tmj').out).out).toContain(solved);
});

test('--out draws the route over a picture', async ({ cli, folder }) => {
  const schema = generateLevel(1, 'a');
  const picture = draw(schema, { wall: 3, cell: 15, margin: 5 });
  write(folder, { 'maze.jpg': await encodePicture(picture, 'JPEG') });
  const { steps } = bestRoute(schema);
  expect(cli('solve maze.jpg --out solved.png').out).toMatch(`Best route: ${steps} steps`);
  const { width, data } = await decodePicture(readFileSync(join(folder, 'solved.png')));
  const routePixels = data.filter((red, at) => red === 0xc9 && data[at + 1] === 0x3a);
  expect(width).toBe(picture.width);
  expect(routePixels.length).toBeGreaterThan(steps * 9 * 4);
  expect(cli('solve maze.jpg --out solved.doc')).toMatchObject({ status: 2, out: '' });
});

test('grade gives a row for every student and maze, whatever was handed in', ({ cli, folder }) => {
  const best = 'RRDDRRUURRDD';
  write(folder, {
    'mazes/m2.txt': MAZE,
    'mazes/m10.csv': '2,0,3\n',
    'mazes/.DS_Store': '\0',
    'mazes/shut.txt': '#####\n#S#D#\n#####\n',
    'class/=Ann/m2.txt': Buffer.from(`\ufeffRL${best}\r\n`, 'utf16le'),
    'class/=Ann/m2.py': 'print("never run")',
    'class/=Ann/M10': '(0,0) (1,0) (2,0)',
    'class/Bo/m2.route': 'East, East, Stop',
    'class/Bo/m10.txt': Buffer.alloc(50),
    'class/Cy/notes.txt': best,
  });
  symlinkSync(join(folder, 'class/Cy/notes.txt'), join(folder, 'class/Cy/m2.txt'));
  const { status, out, said } = cli('grade --mazes mazes --answers class');
  const rows = parse(out);
  expect(rows.filter(([, maze]) => maze !== 'shut.txt')).toEqual([
    ['student', 'maze', 'legal', 'steps', 'best_steps', 'fault'],
    ["'=Ann", 'm2.txt', 'yes', '14', '12', ''],
    ["'=Ann", 'm10.csv', 'yes', '2', '2', ''],
    ['Bo', 'm2.txt', 'no', '2', '12', expect.stringContaining('Move 3 is unknown. "Stop"')],
    ['Bo', 'm10.csv', 'no', '', '2', 'The route file is not plain text.'],
    ['Cy', 'm2.txt', 'no', '', '12', 'There is no route file named after m2.txt.'],
    ['Cy', 'm10.csv', 'no', '', '2', 'There is no route file named after m10.csv.'],
  ]);
  expect(rows[3]).toEqual(["'=Ann", 'shut.txt', '', '', '', expect.stringContaining('no route')]);
  expect([status, said]).toEqual([0, expect.stringContaining('2 of 9 routes are legal')]);
  expect(cli('grade --mazes none --answers class').said).toContain("Can't read none");
});

test('a picture with no grid is traced, from the pixels given or from its gaps', async ({
  cli,
  folder,
}) => {
  write(folder, {
    'drawn.jpg': readFileSync('tests/fixtures/photos/hand-drawn.jpg'),
    'maze.txt': MAZE,
  });
  expect(cli('solve drawn.jpg').out).toMatch(/^Traced a route from 3\d\d,1\d\d to 4\d\d,5\d\d/);
  const traced = JSON.parse(cli('solve drawn.jpg --from 180,190 --json --out solved.png').out);
  expect(traced).toMatchObject({ family: 'traced', width: 700, warnings: [] });
  expect(Math.hypot(traced.route[0].x - 180, traced.route[0].y - 190)).toBeLessThan(26);
  const { data } = await decodePicture(readFileSync(join(folder, 'solved.png')));
  const [x, y] = [traced.route[3].x, traced.route[3].y].map(Math.floor);
  expect(data[4 * (700 * y + x)]).toBe(0xc9);
  expect(cli('solve maze.txt --trace')).toMatchObject({ status: 2, out: '' });
  expect(cli('solve drawn.jpg --trace --check RRD')).toMatchObject({ status: 2, out: '' });
});

test('our picture of hexagons is solved as cells', ({ cli }) => {
  cli('generate --tiling hexagon --seed a --out hex.png');
  const { solution } = JSON.parse(
    cli('generate --tiling hexagon --seed a --solution --format json').out,
  );
  expect(JSON.parse(cli('solve hex.png --json').out)).toMatchObject({ family: 'cells', solution });
});
