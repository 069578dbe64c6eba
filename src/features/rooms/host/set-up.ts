/** From what a room is for and how old its players are, to its settings and its mazes. */
import * as v from 'valibot';
import { saved } from '#client/saved.ts';
import { Integer } from '#client/whole-numbers.ts';
import { Random } from '#engine/random.ts';
import { DEFAULT_SETTINGS, NAME_SOURCES, PACES, SCORINGS } from '#engine/room/settings.ts';
import { paramsOf } from '#formats/recipes/params.ts';
import type { ChangeRoomRequest } from '#games/labyrinth/room/room-api.ts';

export const PURPOSES = ['lesson', 'homework', 'party'] as const;
export type Purpose = (typeof PURPOSES)[number];

/** By the youngest age of each group: the difficulty of each of its mazes. */
const DIFFICULTIES = {
  4: [1, 2, 3, 4, 5],
  6: [3, 5, 6, 7, 8],
  8: [6, 8, 9, 11, 12],
  11: [8, 10, 12, 14, 15],
};
export type Age = keyof typeof DIFFICULTIES;
export const AGES = [4, 6, 8, 11] as const;

/** Each with the least difficulty at which it has room to be itself. */
const FORMS = [
  ['tiling=square', 1],
  ['tiling=hexagon', 1],
  ['tiling=triangle', 2],
  ['tiling=polar', 3],
  ['tiling=square&weave=80', 5],
  ['tiling=hexagon&shape=heart', 6],
  ['tiling=polar&ends=inside&doors=3', 7],
  ['tiling=triangle&shape=star', 8],
] as const;

const SetUp = v.object({
  pace: v.picklist(PACES),
  fromLevel: Integer,
  toLevel: Integer,
  minutes: Integer,
  days: Integer,
  names: v.picklist(NAME_SOURCES),
  showRivals: v.boolean(),
  title: v.string(),
  scoring: v.picklist(SCORINGS),
  teams: Integer,
  goal: v.boolean(),
  marks: v.string(),
  /** Absent for the ten levels. */
  mazes: v.optional(v.array(v.string())),
  roster: v.optional(v.array(v.string())),
});
export type SetUp = v.InferOutput<typeof SetUp>;

const Draft = v.object({
  purpose: v.optional(v.picklist(PURPOSES)),
  age: v.optional(v.picklist(AGES)),
  settings: SetUp,
});
export type Draft = v.InferOutput<typeof Draft>;

/** The last set-up, so that it can be used again. */
export const savedSetUp = saved('room-set-up', Draft);

/** They have no seed, so every round has new ones that nobody has seen. */
const linksAt = (difficulty: number): string[] =>
  FORMS.flatMap(([form, least]) => (difficulty >= least ? `?${form}&level=${difficulty}` : []));

const formOf = (link: string): string => link.replace(/&level=\d+$/, '');
const isPicked = (link: string): boolean => FORMS.some(([form]) => `?${form}` === formOf(link));

export function mazesFor(age: Age, seed: string): string[] {
  const random = new Random(seed);
  const links: string[] = [];
  for (const difficulty of DIFFICULTIES[age]) {
    const fresh = linksAt(difficulty).filter((link) => !links.map(formOf).includes(formOf(link)));
    links.push(fresh[random.below(fresh.length)]);
  }
  return links;
}

/** Another kind of maze at about the same difficulty. */
export function swapped(link: string): string {
  const links = linksAt(Math.min(20, Number(paramsOf(link).get('level')) || 6));
  return links[(links.indexOf(link) + 1) % links.length];
}

/** The title, the class list and the host's own mazes stay. */
export function draftFor(purpose: Purpose, age: Age, seed: string, kept?: SetUp): Draft {
  const own = kept?.mazes?.filter((link) => !isPicked(link)) ?? [];
  const isYoung = age < 8;
  const settings: SetUp = {
    ...DEFAULT_SETTINGS,
    title: kept?.title ?? '',
    roster: kept?.roster,
    names: kept?.names ?? 'own',
    pace: purpose === 'homework' ? 'anytime' : 'together',
    scoring: purpose === 'homework' || isYoung ? 'care' : 'speed',
    minutes: isYoung ? 20 : 10,
    goal: isYoung && purpose !== 'homework',
    marks: isYoung ? 'mouse' : 'plain',
    showRivals: purpose === 'party' && !isYoung,
    mazes: [...mazesFor(age, seed), ...own],
  };
  return { purpose, age, settings };
}

/** As the API applies the same changes. */
export function changed(settings: SetUp, { mazes, roster, ...others }: ChangeRoomRequest): SetUp {
  return {
    ...settings,
    ...others,
    ...(mazes !== undefined && { mazes: mazes ?? undefined }),
    ...(roster !== undefined && { roster: roster ?? undefined }),
  };
}

export function requestFor({ fromLevel, toLevel, ...settings }: SetUp): ChangeRoomRequest {
  return settings.mazes ? settings : { ...settings, fromLevel, toLevel };
}
