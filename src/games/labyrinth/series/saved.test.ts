import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { PracticeGame } from './practice-game.ts';
import { RunGame } from './run-game.ts';

const STORED = JSON.parse(readFileSync('tests/fixtures/browser-1.json', 'utf8'));
const [ranked, daily, practice] = ['game', 'daily', 'practice'].map(
  (slot) => STORED[`labyrinth-arcade/labyrinth/${slot}`].value,
);
const { play } = practice.phase;
const PAGE_ONLY = ['schema', 'trail', 'assisted', 'ranked'];
const raced = Object.fromEntries(
  Object.entries(ranked.results[0]).filter(([field]) => !PAGE_ONLY.includes(field)),
);

const GAMES = {
  ranked: [RunGame, ranked],
  'ranked with no run yet': [RunGame, { ...ranked, run: { token: 'abc' }, daily: {} }],
  unranked: [RunGame, { ...ranked, mode: 'unranked' }],
  daily: [RunGame, daily],
  practice: [PracticeGame, practice],
  race: [PracticeGame, { ...practice, ghost: { id: 'a1', name: 'Zoë', results: [raced, raced] } }],
};
const PHASES = [
  { name: 'starting' },
  { name: 'playing', play },
  { name: 'finishing', play, outcome: 'timeout', endsGame: true },
  { name: 'result' },
  { name: 'over' },
];

test.for(Object.keys(GAMES))('a released game opens whole in every phase: %s', (name) => {
  const [schema, stored] = GAMES[name];
  expect(v.parse(schema, stored)).toEqual(stored);
  for (const phase of PHASES) {
    const game = { ...stored, phase, results: ranked.results };
    expect(v.parse(schema, game)).toEqual(game);
  }
});

test.for([
  ['a result with no level played', { phase: { name: 'result' }, results: [] }],
  [
    'a walk through a wall',
    {
      phase: {
        name: 'playing',
        play: { ...play, history: { done: ['U'.repeat(99)], undone: [] } },
      },
    },
  ],
  ['a level beyond the ghost', { ghost: { id: 'a1', name: '', results: [raced] } }],
])('a saved game is refused for %s', ([, damage]) => {
  expect(v.safeParse(PracticeGame, { ...practice, ...damage }).success).toBe(false);
});
