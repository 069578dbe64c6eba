/** Marks a class. It only ever reads the students' files, and runs nothing. */
import { join, parse } from 'node:path';
import { Command } from 'commander';
import { messageIn } from '#formats/read/advice.ts';
import { checkMoves } from '#formats/read/check-moves.ts';
import { toText } from '#formats/read/decode.ts';
import { printable, SchemaError } from '#formats/read/error.ts';
import type { SchemaReading } from '#formats/read/read.ts';
import { toSolvedObject } from '#formats/read/solve.ts';
import { formatCount, formatList } from '#formats/words.ts';
import { formatTable } from '#formats/write/csv.ts';
import { listFolder, readInput, STDIO, writeOutput } from './files.ts';
import { readMaze, withReadFlags, type ReadFlags } from './read-maze.ts';
import { progressOf, say } from './terminal.ts';

interface GradeOptions extends ReadFlags {
  mazes: string;
  answers: string;
  out: string;
}

interface Mark {
  legal: 'yes' | 'no' | '';
  steps?: number;
  fault?: string;
}

interface Row extends Mark {
  student: string;
  maze: string;
  best_steps?: number;
}

type Task = { reading: SchemaReading; bestSteps: number } | { fault: string };

interface Answers {
  student: string;
  rows: Row[];
  /** The path of the one file that has one of these names, with or without its ending. */
  routeFor: (maze: string, names: string[]) => string;
}

const COLUMNS = ['student', 'maze', 'legal', 'steps', 'best_steps', 'fault'];
const MAX_ROUTE_BYTES = 8 * 1024 * 1024;
/** So few take no time, and need no progress. */
const QUIET_ROUTES = 200;
/** A solver or its build may lie beside its route, under the same name. */
const ROUTE_ENDINGS = ['.txt', '.route', '.out', '.sol', '.csv', '.json', ''];

export function gradeCommand(): Command {
  const command = new Command('grade')
    .description("Check a class's routes through a folder of mazes, and write the marks as CSV.")
    .requiredOption('--mazes <dir>', 'a folder of maze files')
    .requiredOption(
      '--answers <dir>',
      'a folder for each student, with a route named after each maze',
    )
    .option('--out <path>', 'the CSV file', STDIO);
  return withReadFlags(command).action(grade);
}

async function grade(options: GradeOptions): Promise<void> {
  const mazes = listFolder(options.mazes).files;
  const students = listFolder(options.answers).folders;
  if (mazes.length === 0) throw new Error(`${options.mazes} has no maze files.`);
  if (students.length === 0) throw new Error(`${options.answers} has no folder for any student.`);

  const onProgress = progressOf('Marking');
  const mazesByStem = indexed(mazes, (maze) => [stemOf(maze)]);
  const answers = students.map((student) => answersOf(options.answers, student));
  // Maze by maze, so that only one is in memory at a time.
  for (const [index, maze] of mazes.entries()) {
    const task = await taskOf(maze, options);
    const isStemShared = mazesByStem.get(stemOf(maze))?.length !== 1;
    const names = isStemShared ? [plain(maze)] : [plain(maze), stemOf(maze)];
    for (const { student, rows, routeFor } of answers) {
      rows.push({
        student: printable(student),
        maze: printable(maze),
        best_steps: 'bestSteps' in task ? task.bestSteps : undefined,
        ...(await markOf(task, () => routeFor(maze, names))),
      });
    }
    if (mazes.length * students.length > QUIET_ROUTES) onProgress(index + 1, mazes.length);
  }
  const rows = answers.flatMap((each) => each.rows);
  const style = { bom: options.out !== STDIO, lineEnd: '\n' } as const;
  await writeOutput(options.out, formatTable(COLUMNS, rows, style));
  const legal = rows.filter((row) => row.legal === 'yes').length;
  say(
    `${formatCount(students.length, 'student')}, ${formatCount(mazes.length, 'maze')}: ${legal} of ${rows.length} routes are legal.`,
  );
}

async function taskOf(file: string, options: GradeOptions): Promise<Task> {
  try {
    const reading = await readMaze(join(options.mazes, file), options);
    for (const warning of reading.warnings) say(`Warning: ${file}: ${messageIn('flags', warning)}`);
    return { reading, bestSteps: toSolvedObject(reading).bestSteps };
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const reason = messageIn('flags', error);
    say(`Warning: ${file} is not marked. ${reason}`);
    return { fault: printable(`The maze can't be used. ${reason.replaceAll('\n', ' ')}`) };
  }
}

/** A maze that is broken is no fault of the student's, so their route is neither legal nor not. */
async function markOf(task: Task, findRoute: () => string): Promise<Mark> {
  if ('fault' in task) return { legal: '', fault: task.fault };
  try {
    const text = toText(await readInput(findRoute(), MAX_ROUTE_BYTES));
    const { fault, steps, message } = checkMoves(task.reading.schema, text, task.reading);
    return fault ? { legal: 'no', steps, fault: message } : { legal: 'yes', steps };
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const isBinary = error instanceof SchemaError && error.code === 'binary_file';
    return {
      legal: 'no',
      fault: isBinary ? 'The route file is not plain text.' : printable(error.message),
    };
  }
}

const plain = (name: string): string => name.normalize().toLowerCase();
const stemOf = (name: string): string => plain(parse(name).name);

function indexed(files: string[], keysOf: (file: string) => string[]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const file of files) {
    for (const key of keysOf(file)) index.set(key, [...(index.get(key) ?? []), file]);
  }
  return index;
}

/** The route for `maze1.png` is `maze1.txt`, `Maze1` or `maze1.png.txt`. */
function answersOf(classFolder: string, student: string): Answers {
  const folder = join(classFolder, student);
  let byName: Map<string, string[]> | undefined;
  const routeFor = (maze: string, names: string[]): string => {
    // Listed on first use, so that a folder which can't be read is one student's fault.
    const files = (byName ??= indexed(listFolder(folder).files, (file) => [
      plain(file),
      stemOf(file),
    ]));
    const named = [...new Set(names.flatMap((name) => files.get(name) ?? []))];
    const likely = named.filter((file) => ROUTE_ENDINGS.includes(plain(parse(file).ext)));
    const found = likely.length > 0 ? likely : named;
    if (found.length === 1) return join(folder, found[0]);
    if (found.length === 0) throw new Error(`There is no route file named after ${maze}.`);
    throw new Error(`${formatList(found.sort())} could each be the route.`);
  };
  return { student, rows: [], routeFor };
}
