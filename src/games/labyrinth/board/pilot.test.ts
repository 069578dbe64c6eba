import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Drag } from '#client/input/gestures.ts';
import { describeHint, describeWays } from './narration.ts';
import { Pilot } from './pilot.svelte.ts';

/**
 * Four hexagons. The gate to the door opens once the key is held, which adds 10 to a spot.
 *
 *       key   door
 *     start  mud
 */
const POINTS = [
  { x: 0, y: 0.87 },
  { x: 1, y: 0.87 },
  { x: 0.5, y: 0 },
  { x: 1.5, y: 0 },
];
const [START, MUD, KEY, DOOR] = POINTS.keys();
const HELD = 10;
const BEARINGS = [45, 90, 135, 225, 270, 315];
const WAYS = [{ 1: MUD }, { 0: DOOR, 4: START, 5: KEY }, { 2: MUD }, {}];
const course = {
  start: START,
  exitsOf: (spot) =>
    Object.entries(WAYS[spot % HELD])
      .filter(([, cell]) => cell !== DOOR || spot >= HELD)
      .map(([move, cell]) => ({
        move,
        bearing: BEARINGS[move],
        weight: cell === MUD ? 3 : 1,
        to: cell + (spot >= HELD || cell === KEY ? HELD : 0),
      })),
  isDoor: (spot) => spot % HELD === DOOR,
  isStop: () => true,
  pointOf: (spot) => POINTS[spot % HELD],
  sightsFrom: (spot) =>
    spot === MUD ? [{ kind: 'gate', lock: 0, isHeld: false, bearing: 45 }] : [],
  routeFrom: () => '1520',
};

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Runs from the start in each direction in turn. */
async function run(bearings) {
  const host = { isPlaying: () => true, ondoor: vi.fn(), onwalk: vi.fn() };
  const pilot = new Pilot(course, host);
  const stop = pilot.start();
  for (const bearing of bearings) {
    pilot.steering.run(bearing);
    await vi.advanceTimersByTimeAsync(500);
  }
  stop();
  return { pilot, host };
}

test('the arrows take the exits nearest in bearing, through mud and a gate', async () => {
  // The run rounds the bend to the key, and stops there: the way back is no way on.
  const { pilot, host } = await run([90, 180, 90]);
  expect(pilot.walk.history.done).toEqual(['15', '2', '0']);
  expect(pilot.pawn).toEqual({ ...POINTS[DOOR], spot: DOOR + HELD, steps: 8 });
  expect(host.ondoor).toHaveBeenCalledOnce();
});

test('undo puts the key back, and counts as help', async () => {
  const { pilot, host } = await run([90]);
  expect(pilot.pawn.spot).toBe(KEY + HELD);
  pilot.undo();
  expect(pilot.pawn.spot).toBe(START);
  expect(host.onwalk).toHaveBeenLastCalledWith({
    history: { done: [], undone: ['15'] },
    assisted: true,
  });
});

test('narration and a drag go by the exits too', async () => {
  const { pilot } = await run([]);
  pilot.showHint();
  expect(describeHint(course, pilot.hint)).toBe(
    'Hint: 1 right, 1 up left, 1 down right, 1 up right.',
  );
  expect(describeWays(course, MUD)).toBe('Open: left, up left. Round gate, locked: up right.');
  expect(new Drag(course, MUD).moveTo({ x: 0.6, y: 0.1 })).toMatchObject([{ bearing: 315 }]);
});
