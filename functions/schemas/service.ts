import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { OptionError } from '#engine/option-error.ts';
import { optionsToQuery } from '#engine/tiles/generate/query.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import { normalizeSeed } from '#engine/seed.ts';
import { schemaTiles, schemaWork } from '#engine/work.ts';
import type { FormatName } from '#formats/write/formats.ts';
import { Problem } from '../shared/problem.ts';
import { pickSeed } from '../shared/secrets.ts';
import { UNMET_OPTION_CODES, type CustomQuery } from './contract.ts';

export interface GeneratedSchema {
  schema: Schema;
  seed: string;
  level?: number;
  /** The query that gives this schema again. */
  query: string;
}

function seedOf(given = pickSeed()): string {
  return normalizeSeed(given);
}

export function makeLevel(level: number, givenSeed?: string): GeneratedSchema {
  const seed = seedOf(givenSeed);
  return { schema: generateLevel(level, seed), seed, level, query: `seed=${seed}` };
}

const WRITING_PER_TILE = { txt: 0.02, json: 0.02, csv: 0.02, svg: 0.09, png: 0.1, tmj: 0.12 };
const EFFORT_PER_TILE = 0.25;
const LEAST_FOR_A_PNG = 2000;

export function customFileWork(format: FormatName, given: CustomQuery): number {
  const perTile = WRITING_PER_TILE[format] + (given.effort ? EFFORT_PER_TILE : 0);
  return (
    schemaWork(given) + perTile * schemaTiles(given) + (format === 'png' ? LEAST_FOR_A_PNG : 0)
  );
}

export function makeCustom(given: CustomQuery): GeneratedSchema {
  const seed = seedOf(given.seed);
  const options = { ...given, seed };
  try {
    return { schema: generateSchema(options), seed, query: optionsToQuery(options) };
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    const code = UNMET_OPTION_CODES.find((known) => known === error.code) ?? 'invalid_parameter';
    const dependsOnPickedSeed = code === 'route_too_long' && given.seed === undefined;
    const detail = dependsOnPickedSeed ? `${error.message} The seed was ${seed}.` : error.message;
    throw new Problem(code, detail, { most: error.most });
  }
}
