import { expect } from '@playwright/test';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { generateLevel, generateSchema, toSchemaObject } from '#library/index.ts';
import { ROWS } from '../support/maze-files.ts';
import { MAZE, test, version } from './cli.ts';

test('--help, --version and --verbose', ({ cli }) => {
  expect(cli('--version')).toEqual({ status: 0, out: `${version}\n`, said: '' });
  expect(cli('--help').out).toMatch(/serve.*generate.*solve.*ball/s);
  const traced = cli('solve - --verbose');
  expect(traced.out).toBe(cli('solve -').out);
  expect(traced.said).toContain('read as a Labyrinth Arcade schema of 9 by 5 tiles');
});

test('a name for a picture that cannot be written is not taken in silence', ({ cli }) => {
  expect(cli('generate --out a.JPG').said).toContain(
    ".JPG can't be written, so the file holds text",
  );
  expect(cli('generate --seed abc --out a.maze').said).toBe('Wrote a.maze.\n');
});

test('solve draws the route, and its output reads back', ({ cli, folder }) => {
  writeFileSync(join(folder, 'maze.txt'), `Title\n${MAZE}`);
  const { status, out, said } = cli('solve maze.txt');
  expect(status).toBe(0);
  expect(out).toContain(
    '###+#+#+#\n#..+++#D#\n#########\n\nBest route: 12 steps\nMoves: RRDDRRUURRDD\n',
  );
  expect(said).toMatch(/^Warning: Line 1 .*"Title"/);
  expect(JSON.parse(cli('solve - --json', out).out)).toMatchObject({ rows: ROWS, bestSteps: 12 });
  const moved = cli('solve - --json --start 3,3 --door 1,3 --door 7,1');
  expect(JSON.parse(moved.out).solution).toBe('LL');
});

test('solve --algorithm gives that route and its work, or says that it cannot finish', ({
  cli,
}) => {
  const room = '#######\n#S....#\n#.....#\n#..D..#\n#.....#\n#.....#\n#######\n';
  const greedy = JSON.parse(cli('solve - --json --algorithm greedy', room).out);
  expect(greedy).toMatchObject({ algorithm: 'greedy', steps: 4, visited: 5, bestSteps: 4 });
  const { out } = cli('solve - --algorithm dfs', room);
  expect(out).toMatch(/#\+.*Route by dfs: \d\d steps, where the best takes 4 steps\nVisited: /s);
  expect(JSON.parse(cli('solve - --json', out).out).bestSteps).toBe(4);
  const stuck = cli('solve - --algorithm wall-follower', room);
  expect(stuck).toMatchObject({ status: 1, out: '', said: expect.stringContaining('came back') });
  expect(cli('solve - --algorithm quick')).toMatchObject({ status: 2 });
});

test('solve --check passes a legal route and fails an illegal one', ({ cli }) => {
  expect(cli('solve - --check ewRRDDRRUURRDD')).toMatchObject({
    status: 0,
    out: 'The route reaches a door in 14 steps. The best takes 12 steps.\n',
  });
  const illegal = cli('solve - --check RRR --json');
  expect([illegal.status, JSON.parse(illegal.out).fault.index]).toEqual([1, 2]);
});

test('an error marks its column, and passes no control character on', ({ cli }) => {
  const { status, said } = cli('solve -', MAZE.replace('S..', 'S\x1b.'));
  expect(status).toBe(1);
  expect(said).toMatch(/^Line 2, column 3: .*\n {2}#S\ufffd\.#\.\.\.#\n {4}\^\n$/);
  expect(cli('solve \x1b[2J').said).toBe("Can't read \ufffd[2J: no such file or directory.\n");
});

test('generate gives what the engine gives, and names a seed that it picked', ({ cli }) => {
  expect(JSON.parse(cli('generate --level 4 --seed abc --format json --solution').out)).toEqual(
    toSchemaObject(generateLevel(4, 'abc'), { level: 4, seed: 'abc', solution: true }),
  );
  const { out, said } = cli(
    'generate --width 20 --height 14 --doors 2 --algorithm prim --loops 10 --min-steps 8 --shape circle',
  );
  const wish = { width: 20, height: 14, doors: 2, algorithm: 'prim', loops: 10, minSteps: 8 };
  const seed = /--seed (\w+)/.exec(said)[1];
  const { rows } = toSchemaObject(generateSchema({ ...wish, shape: 'circle', seed }));
  expect(out).toBe(`${rows.join('\n')}\n`);
});

test('generate numbers several files, and takes the format from the extension', ({
  cli,
  folder,
}) => {
  cli('generate --seed a --count 10 --format svg --out set');
  const files = readdirSync(join(folder, 'set')).sort();
  expect([files[0], files[9]]).toEqual(['maze-01.svg', 'maze-10.svg']);
  expect(new Set(files.map((file) => readFileSync(join(folder, 'set', file), 'utf8'))).size).toBe(
    10,
  );

  cli('generate --out one.PNG');
  expect(readFileSync(join(folder, 'one.PNG'), 'latin1')).toMatch(/^\x89PNG/);
  const pdf = cli(
    'generate --level 2 --last-level 5 --count 4 --per-page 2 --paper letter --site https://example.org --out class.pdf',
  );
  expect(pdf).toMatchObject({ status: 0, out: '', said: expect.stringContaining('100%') });
  expect(readFileSync(join(folder, 'class.pdf'), 'latin1')).toMatch(/^%PDF-/);
});

test('worksheets: lists of looks, a class list, labels and answers apart', async ({
  cli,
  folder,
}) => {
  const pagesOf = async (name) =>
    (await extractText(new Uint8Array(readFileSync(join(folder, name))))).text;
  const book = cli(
    'generate --tiling hexagon,polar,weave --shape rectangle,cat --level 11 --last-level 12 --count 3 --paper 6x9 --gutter 6,5 --wall 0.5 --black --no-name-line --cover cover.pdf --caption L{level} --labels start=Salida,instruction=Hola,Ana --answers keys.pdf --out book.pdf',
  );
  expect(book).toMatchObject({ status: 0, said: expect.stringContaining('--site') });
  const pages = await pagesOf('book.pdf');
  expect(pages).toHaveLength(6);
  expect(pages[4]).toMatch(/Hola,Ana.*L12.*Salida/s);
  expect(pages.join()).not.toMatch(/Name|Scan|Answer/);
  expect((await pagesOf('keys.pdf')).join()).toContain('Answer 3');

  expect(await pagesOf('cover.pdf')).toEqual(['Mazes']);

  const list = 'Surname,First name\nGarcía,Lucía\nRoe,Bo\nLi,明\n3 pupils';
  const names = cli('generate --names - --level 12 --marks mouse --out names.pdf', list);
  expect(names.said).toContain('3 names: Lucía, Bo, 明.');
  expect(names.said).toContain('Left out line 5, "3 pupils".');
  expect(names.said).not.toContain('plain maze');
  expect((await pagesOf('names.pdf'))[1]).toMatch(/Bo.*mouse/s);
  expect(cli('generate --names - --out a.pdf', 'García,Lucía\nRoe,Bo')).toMatchObject({
    status: 2,
    said: expect.stringContaining('2: Lucía, Bo'),
  });
});

test('ball writes its table, or prints a diagram', ({ cli, folder }) => {
  expect(cli('ball --diagram vertical').out).toMatch(
    /^\^\n\|\*\*\*\n.*L_{12}>\n\nCharacters drawn: 39\n$/s,
  );
  expect(readdirSync(folder)).toEqual([]);
  expect(cli('ball --height 10 --ratio 0,75').out).toContain('Number of bounces: 9');
  expect(readFileSync(join(folder, 'Result_Table.txt'), 'utf8')).toContain(
    '\n4\t4.218750\t44.687500\n',
  );
});

for (const [line, status, message] of [
  ['', 2, 'Usage:'],
  ['dance', 2, 'unknown command'],
  ['solve', 2, 'missing required argument'],
  ['solve - --start 1', 2, 'two whole numbers'],
  ['solve .', 1, 'it is a folder'],
  ['solve - --start 0,0', 1, 'x 0, y 0 is in a wall'],
  ['generate --width 4002', 2, '--width must be a whole number from 5 to 4001'],
  ['generate --level 11', 2, '--level must be a whole number from 1 to 10'],
  ['generate --level 1 --doors 2', 2, 'cannot be used with'],
  ['generate --no-qr', 2, '--no-qr goes with --format pdf'],
  ['generate --answers front --out a.pdf', 2, '--answers is back, none, or'],
  ['generate --title Hello', 2, 'goes with --format pdf'],
  ['generate --format png --count 2', 2, 'Name a folder'],
  ['generate --count 201 --out a.pdf', 2, '--count must be a whole number from 1 to 200'],
  ['generate --width 5 --height 5 --doors 50 --out a.txt', 1, 'at most 8 doors'],
  ['ball --ratio 1', 2, 'from 0.01 to 0.99'],
  ['ball --diagram vertical --height 41', 2, 'from 1 to 40'],
]) {
  test(`"${line}" exits with ${status}, says why and writes nothing`, ({ cli, folder }) => {
    expect(cli(line)).toEqual({ status, out: '', said: expect.stringContaining(message) });
    expect(readdirSync(folder)).toEqual([]);
  });
}
