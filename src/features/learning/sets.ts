/** A teacher's own sets, kept as they were typed, so that a bad row can still be mended. */
import * as v from 'valibot';
import { saved } from '#client/saved.ts';
import { range } from '#engine/learning/chance.ts';
import { LEARNING_KINDS, type LearningKind } from '#engine/learning/topics/index.ts';
import { ownSetOf, type OwnSet } from '#formats/read/own-set.ts';
import { tableOf, type Table } from '#formats/read/table.ts';

const TypedSet = v.object({
  id: v.string(),
  kind: v.picklist(LEARNING_KINDS),
  title: v.string(),
  instruction: v.string(),
  questions: v.string(),
  fits: v.string(),
  misses: v.string(),
});
export type TypedSet = v.InferOutput<typeof TypedSet>;

export const savedSets = saved('learning/sets', v.array(TypedSet));

export const emptySet = (kind: LearningKind, id: string): TypedSet => ({
  id,
  kind,
  title: '',
  instruction: '',
  questions: '',
  fits: '',
  misses: '',
});

/** The latest comes first. Says whether it will outlast the page. */
export function keepSet(set: TypedSet): boolean {
  return savedSets.update((sets = []) => [set, ...sets.filter(({ id }) => id !== set.id)]);
}

export function deleteSet(set: TypedSet): void {
  savedSets.update((sets = []) => sets.filter(({ id }) => id !== set.id));
}

function tableIn({ kind, questions, fits, misses }: TypedSet): Table {
  if (kind === 'quiz') return tableOf(questions);
  const [left, right] = [fits.split('\n'), misses.split('\n')];
  return range(0, Math.max(left.length, right.length) - 1).map((line) => [
    left.at(line) ?? '',
    right.at(line) ?? '',
  ]);
}

/** Throws an `InputError` for text that is no table at all. */
export function readSet(set: TypedSet): OwnSet {
  const { settings, ...rest } = ownSetOf(set.kind, tableIn(set));
  const words = Object.entries({ title: set.title, instruction: set.instruction });
  const given = words.filter(([, text]) => text.trim());
  return { ...rest, settings: { ...settings, ...Object.fromEntries(given) } };
}

/** From a link's settings. Quotation marks are quoted, so that they are read back as they are. */
export function setOfSettings(
  kind: LearningKind,
  id: string,
  settings: Readonly<Record<string, string>>,
): TypedSet {
  const questions = ('questions' in settings ? settings.questions : '').replace(
    /[^\t\n]*"[^\t\n]*/g,
    (cell) => `"${cell.replaceAll('"', '""')}"`,
  );
  return { ...emptySet(kind, id), ...settings, questions };
}
