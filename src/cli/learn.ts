/** `learn`: trails and quizzes, as files or as worksheets. */
import { randomBytes } from 'node:crypto';
import { extname } from 'node:path';
import { Argument, Command, Option } from 'commander';
import { generateLearningMaze } from '#engine/learning/generate.ts';
import { LEARNING_TOPICS, SETTING_NAMES } from '#engine/learning/list.ts';
import { LEARNING_LEVELS, LEARNING_TILINGS } from '#engine/learning/options.ts';
import { learningOptionsToQuery } from '#engine/learning/options.ts';
import type { Setting } from '#engine/learning/settings.ts';
import { LEARNING_KINDS, type LearningKind } from '#engine/learning/topics/index.ts';
import { MAX_WORKSHEETS } from '#formats/print/sets/options.ts';
import { ownSetOf } from '#formats/read/own-set.ts';
import { readTable, TABLE_LIMITS } from '#formats/read/table.ts';
import { LEARNING_FORMATS, writeLearningMaze } from '#formats/write/learning-formats.ts';
import { readInput, STDIO, writeOutput } from './files.ts';
import { choice, number } from './flags.ts';
import { UsageError } from './program.ts';
import { say } from './terminal.ts';
import { fontsOf } from './worksheet-words.ts';
import { PDF_OPTIONS, writePdf } from './worksheets.ts';

const FORMATS = [...LEARNING_FORMATS, 'pdf'] as const;
const PAGE_FLAGS = 'font paper landscape per-page black answers site no-qr no-name-line labels';

interface Flags {
  topic?: string;
  title?: string;
  file?: string;
  font?: string;
  seed?: string;
  count?: number;
  solution?: true;
  format?: (typeof FORMATS)[number];
  out?: string;
}

export function learnCommand(): Command {
  const command = new Command('learn')
    .description('Make a learning maze. With no kind, list the topics and their options.')
    .addArgument(new Argument('[kind]').choices(LEARNING_KINDS));
  const options = [
    new Option('--topic <name>', 'one of those that `learn` lists'),
    new Option('--file <path>', 'your own questions or lists, as text, CSV or .xlsx').implies({
      topic: 'own',
    }),
    choice('--tiling <name>', 'square unless given', LEARNING_TILINGS),
    number('--level <number>', `1 to ${LEARNING_LEVELS.most} (default: ${LEARNING_LEVELS.usual})`),
    number('--columns <cells>', "in place of the level's"),
    number('--rows <cells>', "in place of the level's"),
    new Option('--seed <text>', 'the same seed gives the same maze (default: random)'),
    choice('--format <format>', "unless given, --out's extension, or else json", FORMATS),
    new Option('--solution', 'include the right route; a PDF has --answers instead'),
    new Option('--out <path>', 'a file (default: standard output)'),
    number('--count <number>', `in a PDF: up to ${MAX_WORKSHEETS} different mazes`),
    ...SETTING_NAMES.map((name) => new Option(`--${name} <value>`).hideHelp()),
    ...PDF_OPTIONS.filter((option) => PAGE_FLAGS.split(' ').includes(option.name())),
  ];
  for (const option of options) command.addOption(option);
  return command.action((kind: LearningKind | undefined, flags: Flags) => {
    if (kind) return learn(kind, flags);
    if (flags.topic) throw new UsageError('Say which kind: `learn trail` or `learn quiz`.');
    return writeOutput(STDIO, topicList());
  });
}

function valuesOf(setting: Setting): string {
  if (setting.type === 'choice') return setting.choices.join('|');
  return setting.type === 'text' ? 'text' : `${setting.least}..${setting.most}`;
}

function topicList(): string {
  const lines = LEARNING_TOPICS.flatMap(({ kind, topic, name, options }) => [
    `learn ${kind} --topic ${topic}: ${name}`,
    ...Object.entries(options).map(([flag, setting]) => {
      const usual = setting.default === undefined ? '' : ` (default: ${setting.default})`;
      return `  --${flag} <${valuesOf(setting)}>  ${setting.label}${usual}`;
    }),
  ]);
  return `${lines.join('\n')}\n`;
}

async function ownSettings(kind: LearningKind, path?: string): Promise<object> {
  if (path === undefined) return {};
  const table = await readTable(await readInput(path, TABLE_LIMITS.fileBytes));
  const { settings, faults } = ownSetOf(kind, table);
  for (const { row, message } of faults) say(`Left out row ${row}. ${message}`);
  return settings;
}

async function learn(kind: LearningKind, flags: Flags): Promise<void> {
  const { out = STDIO, seed = randomBytes(5).toString('hex'), title, ...others } = flags;
  const named = FORMATS.find((name) => extname(out).toLowerCase() === `.${name}`);
  const format = flags.format ?? named ?? 'json';
  if (out === STDIO && process.stdout.isTTY && ['png', 'pdf'].includes(format)) {
    throw new UsageError(
      `A terminal can't show a ${format.toUpperCase()}. Name a file with --out.`,
    );
  }
  if (format !== 'pdf' && flags.count !== undefined) {
    throw new UsageError('--count goes with --format pdf.');
  }
  // Any sheet may have a title, but only a teacher's own maze carries one.
  const own = { ...(await ownSettings(kind, flags.file)), ...(flags.topic === 'own' && { title }) };
  const learning = generateLearningMaze({ ...others, ...own, kind, seed });

  if (format === 'pdf') {
    const link = [`?${learningOptionsToQuery(learning.options)}`];
    const page = { ...others, level: undefined, title: title ?? learning.title };
    await writePdf({ ...page, link, seed, out });
  } else {
    const details = { solution: flags.solution, fonts: await fontsOf(flags.font) };
    await writeOutput(out, await writeLearningMaze(learning, format, details));
    if (out !== STDIO) say(`Wrote ${out}.`);
  }
  if (flags.seed === undefined) say(`Add --seed ${seed} to get the same again.`);
}
