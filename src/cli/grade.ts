/** Marks a class. It only ever reads the students' files, and runs nothing. */
import { join, parse } from 'node:path';
import { Command } from 'commander';
import { stringify } from 'csv-stringify/sync';
import { messageIn } from '#formats/read/advice.ts';
import { checkMoves } from '#formats/read/check-moves.ts';
import { toText } from '#formats/read/decode.ts';
import { printable, SchemaError } from '#formats/read/error.ts';
import type { SchemaReading } from '#formats/read/read.ts';
import { toSolvedObject } from '#formats/read/solve.ts';
import { formatCount, formatList } from '#formats/words.ts';
import { listFolder, readInput, STDIO, writeOutput } from './files.ts';
import { readMaze, withReadFlags, type ReadFlags } from './read-maze.ts';
import { say } from './terminal.ts';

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

type Task = { file: string } & ({ reading: SchemaReading; bestSteps: number } | { fault: string });

const COLUMNS = ['student', 'maze', 'legal', 'steps', 'best_steps', 'fault'];
const MAX_ROUTE_BYTES = 8 * 1024 * 1024;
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

  const tasks: Task[] = [];
  for (const file of mazes) tasks.push(await taskOf(file, options));
  const rows = [];
  for (const student of students) {
    for (const task of tasks) {
      const mark = await markOf(task, join(options.answers, student), mazes);
      const best = 'bestSteps' in task ? task.bestSteps : undefined;
      rows.push({
        student: printable(student),
        maze: printable(task.file),
        best_steps: best,
        ...mark,
      });
    }
  }
  // Excel needs the byte order mark to take a file for UTF-8.
  const format = {
    header: true,
    columns: COLUMNS,
    escape_formulas: true,
    bom: options.out !== STDIO,
  };
  await writeOutput(options.out, stringify(rows, format));
  const legal = rows.filter((row) => row.legal === 'yes').length;
  say(
    `${formatCount(students.length, 'student')}, ${formatCount(tasks.length, 'maze')}: ${legal} of ${rows.length} routes are legal.`,
  );
}

async function taskOf(file: string, options: GradeOptions): Promise<Task> {
  try {
    const reading = await readMaze(join(options.mazes, file), options);
    for (const warning of reading.warnings) say(`Warning: ${file}: ${messageIn('flags', warning)}`);
    return { file, reading, bestSteps: toSolvedObject(reading).bestSteps };
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const reason = messageIn('flags', error);
    say(`Warning: ${file} is not marked. ${reason}`);
    return { file, fault: printable(`The maze can't be used. ${reason.replaceAll('\n', ' ')}`) };
  }
}

/** A maze that is broken is no fault of the student's, so their route is neither legal nor not. */
async function markOf(task: Task, folder: string, mazes: string[]): Promise<Mark> {
  if ('fault' in task) return { legal: '', fault: task.fault };
  try {
    const file = routeFileFor(task.file, listFolder(folder).files, mazes);
    const text = toText(await readInput(join(folder, file), MAX_ROUTE_BYTES));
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

/** For `maze1.png` that is `maze1.txt`, `Maze1` or `maze1.png.txt`, unless two mazes share the stem. */
function routeFileFor(maze: string, files: string[], mazes: string[]): string {
  const plain = (name: string): string => name.normalize().toLowerCase();
  const stemOf = (name: string): string => plain(parse(name).name);
  const isStemShared = mazes.some((other) => other !== maze && stemOf(other) === stemOf(maze));
  const names = isStemShared ? [plain(maze)] : [plain(maze), stemOf(maze)];
  const named = files.filter((file) => names.includes(plain(file)) || names.includes(stemOf(file)));
  const likely = named.filter((file) => ROUTE_ENDINGS.includes(plain(parse(file).ext)));
  const found = likely.length > 0 ? likely : named;
  if (found.length === 1) return found[0];
  if (found.length === 0) throw new Error(`There is no route file named after ${maze}.`);
  throw new Error(`${formatList(found)} could each be the route.`);
}
