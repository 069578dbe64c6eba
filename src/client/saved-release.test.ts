import { expect, test, vi } from 'vitest';
import STORED from '#tests/fixtures/browser-1.json' with { type: 'json' };
import { savedQuery } from '#games/ball/settings.ts';
import { savedGame } from '#games/guess/game.ts';
import { personalBests } from '#games/pawnfall/personal-bests.ts';
import { recentGames, savedCommands, savedPreview } from '#games/pawnfall/saved-games.ts';
import { knownPlayer } from './player.ts';

const valueOf = (name) => STORED[`labyrinth-arcade/${name}`].value;
const [pawnfall] = valueOf('pawnfall/games');

test.for([
  ['player', knownPlayer],
  ['ball/query', savedQuery.load],
  ['guess/game', savedGame.load],
  [
    'guess/game',
    savedGame.load,
    { phase: 'exited', tally: [0, 2], shadesPossible: true, ignoresKeys: true },
  ],
  ['pawnfall/games', recentGames],
  ['pawnfall/games', recentGames, [{ ...pawnfall, held: 3, hinted: true, personalBest: true }]],
  ['pawnfall/games', recentGames, [{ history: pawnfall.history }]],
  ['pawnfall/bests', () => ({ 11: personalBests()[0] })],
  ['pawnfall/commands', savedCommands.load],
  ['pawnfall/preview', savedPreview.load],
])('%s of the first release loads with every field (%#)', ([name, load, value = valueOf(name)]) => {
  const items = { [`labyrinth-arcade/${name}`]: JSON.stringify({ version: 1, value }) };
  vi.stubGlobal('localStorage', { getItem: (key) => items[key] ?? null });
  expect(load()).toEqual(value);
});
