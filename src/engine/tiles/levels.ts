/** Runs and boards carry this number, so that scores under other rules never mix. */
export const RULES_VERSION = 1;
export const SEC_PER_LEVEL = 30;
/** Every other door is at least this many percent more steps away than the nearest. */
export const WRONG_DOOR_MARGIN_PERCENT = 20;
const FIRST_LEVEL_WITH_LOOP = 2;
const FIRST_LEVEL_WITH_DECOY = 3;

/** What every schema of a level meets, whatever its seed. */
export interface LevelRules {
  readonly level: number;
  /** Tiles a side. */
  readonly size: number;
  readonly doors: number;
  readonly minSteps: number;
  readonly maxSteps: number;
  /** Every best route passes at least this many junctions. */
  readonly minJunctions: number;
  readonly hasLoop: boolean;
  /** Whether a wrong door is closer to the start than the right one, as the crow flies. */
  readonly hasDecoy: boolean;
  readonly allowedMs: number;
}

export const LEVELS: readonly LevelRules[] = [
  { size: 11, doors: 2, minSteps: 12, maxSteps: 16 },
  { size: 15, doors: 2, minSteps: 20, maxSteps: 26 },
  { size: 19, doors: 3, minSteps: 30, maxSteps: 38 },
  { size: 23, doors: 3, minSteps: 42, maxSteps: 52 },
  { size: 27, doors: 4, minSteps: 56, maxSteps: 68 },
  { size: 31, doors: 4, minSteps: 72, maxSteps: 86 },
  { size: 35, doors: 5, minSteps: 90, maxSteps: 106 },
  { size: 39, doors: 5, minSteps: 110, maxSteps: 128 },
  { size: 43, doors: 6, minSteps: 132, maxSteps: 152 },
  { size: 47, doors: 6, minSteps: 156, maxSteps: 180 },
].map((band, index) => {
  const level = index + 1;
  return {
    level,
    ...band,
    minJunctions: level + 1,
    hasLoop: level >= FIRST_LEVEL_WITH_LOOP,
    hasDecoy: level >= FIRST_LEVEL_WITH_DECOY,
    allowedMs: level * SEC_PER_LEVEL * 1000,
  };
});

export const LEVEL_COUNT = LEVELS.length;

export function isLevel(level: number): boolean {
  return Number.isInteger(level) && level >= 1 && level <= LEVEL_COUNT;
}

export function levelRules(level: number): LevelRules {
  if (isLevel(level)) return LEVELS[level - 1];
  throw new RangeError(`A level is a whole number from 1 to ${LEVEL_COUNT}, not ${level}.`);
}
