/** Whether every level lands in its band for 200 seeds a tiling, and how many cells that takes. */
import { generateMaze, MAZE_LEVELS, mazeFigures, TILINGS } from '#library/index.ts';
import { median, printTable } from '../measure.ts';

const SEEDS = 200;

export function run(): void {
  let allMisses = 0;
  const rows = MAZE_LEVELS.map(({ level, minEffort, maxEffort }) => {
    let misses = 0;
    const cells = TILINGS.map((tiling): [string, number] => {
      const counts = Array.from({ length: SEEDS }, (_, seed) => {
        const maze = generateMaze({ tiling, level, seed: String(seed) });
        const { effort } = mazeFigures(maze);
        if (effort < minEffort || effort > maxEffort) misses++;
        return maze.count;
      });
      return [tiling, median(counts)];
    });
    allMisses += misses;
    return { level, band: `${minEffort} to ${maxEffort}`, misses, ...Object.fromEntries(cells) };
  });
  printTable(`${SEEDS} seeds a tiling: efforts outside the band, and the median cells`, rows);
  if (allMisses > 0) throw new Error(`${allMisses} mazes missed their band.`);
}
