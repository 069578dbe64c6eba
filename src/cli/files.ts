import { once } from 'node:events';
import {
  closeSync,
  createReadStream,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { requireFileSize } from '#formats/read/limits.ts';

/** In place of a path: standard input or output. */
export const STDIO = '-';

const CHUNK_BYTES = 1024 * 1024;

/** Stops at the readers' limit, since a pipe may never end. */
export async function readInput(path: string, maxBytes?: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== STDIO) requireFileSize(statSync(path).size, maxBytes);
    const stream =
      path === STDIO ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      requireFileSize((size += chunk.length), maxBytes);
      chunks.push(chunk);
    }
  } catch (error) {
    throw withPlainReason(error, `Can't read ${path === STDIO ? 'standard input' : path}`);
  }
  return Buffer.concat(chunks);
}

export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  if (path === STDIO) {
    if (!process.stdout.write(content)) await once(process.stdout, 'drain');
    return;
  }
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  } catch (error) {
    throw withPlainReason(error, `Can't write ${path}`);
  }
}

/** A file is opened only once there is a piece for it, so an order that is refused leaves it whole. */
export async function writePieces(path: string, pieces: Iterable<string>): Promise<void> {
  if (path === STDIO) {
    for (const piece of pieces) await writeOutput(path, piece);
    return;
  }
  let file: number | undefined;
  try {
    for (const piece of pieces) {
      if (file === undefined) mkdirSync(dirname(path), { recursive: true });
      writeFileSync((file ??= openSync(path, 'w')), piece);
    }
  } catch (error) {
    throw withPlainReason(error, `Can't write ${path}`);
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
