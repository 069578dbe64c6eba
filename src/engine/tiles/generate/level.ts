/**
 * A bigger maze is not reliably a harder one, so a level is searched for: carve a maze, measure it
 * from a random start, and choose doors at the distances that the level asks for.
 *
 * Every random draw in this folder is part of the promise that a seed keeps its schema. Carving
 * uses typed arrays and plain loops because a Worker often runs it cold, inside 10 ms of CPU.
 */
import { Random } from '#engine/random.ts';
import { normalizeSeed } from '#engine/seed.ts';
import { levelRules } from '../levels.ts';
import { markSchema, type Schema } from '../schema.ts';
import { carve, cellsAcross, openLoops, randomCell } from './carve.ts';
import { chooseDoors } from './doors.ts';
import { survey } from './survey.ts';

const STARTS_PER_CARVING = 3;
/** At least two carvings in five succeed, so no seed comes near this. */
const MAX_CARVINGS = 200;
const LOOPS_PER_CELL = 0.015;

/** The schema that a level from 1 to 10 and a seed stand for, in every runtime and release. */
export function generateLevel(level: number, seed: string): Schema {
  const rules = levelRules(level);
  const { size } = rules;
  const random = new Random(`level ${level} ${normalizeSeed(seed)}`);
  const loops = rules.hasLoop ? Math.ceil(cellsAcross(size) ** 2 * LOOPS_PER_CELL) : 0;

  for (let carving = 0; carving < MAX_CARVINGS; carving++) {
    const tiles = carve(size, random);
    if (!openLoops(tiles, size, loops, random)) continue;
    let start = randomCell(size, random);
    for (let attempt = 0; attempt < STARTS_PER_CARVING; attempt++) {
      const measured = survey(tiles, size, start);
      const doors = chooseDoors(rules, start, measured, random);
      if (doors) return markSchema({ width: size, height: size, tiles }, start, doors);
      // A start mostly fails for lack of far doors, and a remote cell has the most of them.
      start = measured.farthest;
    }
  }
  throw new Error(`No schema for level ${level} came out of ${MAX_CARVINGS} carvings.`);
}
