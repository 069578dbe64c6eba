import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  accessSync,
  closeSync,
  constants,
  createReadStream,
  existsSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type BigIntStats,
  type Stats,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { requireFileSize } from '#formats/read/limits.ts';
import { UsageError } from './program.ts';

/** In place of a path: standard input or output. */
export const STDIO = '-';

/** The files that this command has read. */
const inputs = new Set<string>();
const identityOf = ({ dev, ino }: BigIntStats): string => `${dev} ${ino}`;

/** Stops at the readers' limit, since a pipe may never end. */
export async function readInput(path: string, maxBytes?: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stats =
      path === STDIO ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
    requireFileSize(Number(stats.size), maxBytes);
    inputs.add(identityOf(stats));
    // A stream costs far more than a small file, and `grade` reads thousands.
    if (path !== STDIO && stats.isFile()) return readFileSync(path);
    const stream = path === STDIO ? process.stdin : createReadStream(path);
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      requireFileSize((size += chunk.length), maxBytes);
      chunks.push(chunk);
    }
  } catch (error) {
    throw withPlainReason(error, `Can't read ${path === STDIO ? 'standard input' : path}`);
  }
  return Buffer.concat(chunks);
}

/** Throws if writing `path` would replace a file that this command has read, under any name. */
export function refuseInputAsOutput(path: string): void {
  if (path === STDIO || !existsSync(path)) return;
  const stats = statSync(path, { bigint: true });
  if (!stats.isFile() || !inputs.has(identityOf(stats))) return;
  throw new UsageError(
    `${path} is an input of this command, and would be lost. Write to another file.`,
  );
}

/** The one way to write a result. Whatever goes wrong, a file that was there stays whole. */
export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  if (path === STDIO) {
    if (!process.stdout.write(content)) await once(process.stdout, 'drain');
    return;
  }
  writeFile(path, [content]);
}

/** If the pieces end in an error, those that came before it are the result. */
export async function writePieces(path: string, pieces: Iterable<string>): Promise<void> {
  if (path === STDIO) {
    for (const piece of pieces) await writeOutput(path, piece);
    return;
  }
  const errors: unknown[] = [];
  function* untilError(): Generator<string> {
    try {
      yield* pieces;
    } catch (error) {
      errors.push(error);
    }
  }
  // A new file is written in place, so that a stream which is stopped keeps its lines.
  writeFile(path, untilError(), { inPlace: !existsSync(path) });
  if (errors.length > 0) throw errors[0];
}

type Pieces = Iterable<string | Uint8Array>;

/** Writes beside the file, and renames once all is there. */
function writeFile(path: string, pieces: Pieces, { inPlace = false } = {}): void {
  refuseInputAsOutput(path);
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe can't be replaced.
    if (inPlace || (old && !old.isFile())) return fill(path, pieces);
    // Renaming would replace a file that is read-only, and a link in place of its file.
    if (old) accessSync(path, constants.W_OK);
    const target = old ? realpathSync(path) : path;
    const draft = join(dirname(target), `labyrinth-arcade-${randomUUID().slice(0, 8)}.partial`);
    try {
      fill(draft, pieces, old);
      if (existsSync(draft)) renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw withPlainReason(error, `Can't write ${path}`);
  }
}

/** The file is made only once there is a piece for it, so an order that is refused changes nothing. */
function fill(path: string, pieces: Pieces, replaced?: Stats): void {
  let file: number | undefined;
  try {
    for (const piece of pieces) {
      if (file === undefined) mkdirSync(dirname(path), { recursive: true });
      writeFileSync((file ??= openSync(path, 'w', replaced?.mode)), piece);
    }
    // Otherwise a power cut just after the rename could leave neither the old nor the new.
    if (replaced && file !== undefined) fsyncSync(file);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Plain files and folders, with maze2 before maze10. What is hidden, or left by a system, is not listed. */
export function listFolder(path: string): { files: string[]; folders: string[] } {
  try {
    const names = readdirSync(path)
      .filter((name) => !/^(\.|__MACOSX$|thumbs\.db$|desktop\.ini$)/i.test(name))
      .sort(new Intl.Collator('en', { numeric: true }).compare);
    // A link is not followed, since it could lead to any file on the machine.
    const files = names.filter((name) => lstatSync(join(path, name)).isFile());
    return { files, folders: names.filter((name) => isFolder(join(path, name))) };
  } catch (error) {
    throw withPlainReason(error, `Can't read ${path}`);
  }
}

function withPlainReason(cause: unknown, failure: string): unknown {
  const { errno, code } = cause as NodeJS.ErrnoException;
  const reason = code === 'EISDIR' ? 'it is a folder' : getSystemErrorMap().get(errno ?? 0)?.[1];
  return reason ? new Error(`${failure}: ${reason}.`, { cause }) : cause;
}

export function isFolder(path: string): boolean {
  try {
    return /[/\\]$/.test(path) || statSync(path).isDirectory();
  } catch {
    return false;
  }
}
