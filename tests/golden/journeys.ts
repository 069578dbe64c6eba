/** What the Expedition's stages and a Sprint's seed give, for good: links and stars depend on it. Never update these. */
import { generateStage } from '#engine/stages/generate.ts';
import { sprintMaze } from '#engine/cells/sprint.ts';

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const wallsOf = ({ open, start, doors }) => [open.join(''), start, doors];

export function goldenJourneyText(name) {
  if (name === 'sprint')
    return JSON.stringify(NUMBERS.map((number) => wallsOf(sprintMaze('abc', number))));
  const stages = NUMBERS.map((number) => generateStage(name, number));
  return JSON.stringify(
    stages.map(({ maze, features, par }) => [wallsOf(maze), [...features], par]),
  );
}

export const GOLDEN_JOURNEYS = [
  { name: 'hive', hash: '83d079673547d1cd' },
  { name: 'rings', hash: '812f37366f6720df' },
  { name: 'bridges', hash: '9887930e5110b523' },
  { name: 'night', hash: 'e357e747e61a745d' },
  { name: 'vault', hash: '41c25b7a23e32041' },
  { name: 'sprint', hash: '7dcf7bb6578ceb86' },
];
