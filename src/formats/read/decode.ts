import { SchemaError } from './error.ts';
import { isXml } from './xml.ts';

const HEAD_LENGTH = 4096;
/** The high byte in UTF-16 of ASCII, and of box drawing and blocks. */
const UTF16_HIGH_BYTES = [0x00, 0x25];
/** │ ║ ─ ═ █ in the DOS code page. */
const DOS_WALLS = [0xb3, 0xba, 0xc4, 0xcd, 0xdb];
/** The Ctrl+Z that ends a DOS file, and what Node 20 decodes it as. */
const DOS_ENDS = ['\x1a', '\x1c'];

const OTHER_FILES: readonly [signature: RegExp, kind: string][] = [
  [/^(.PNG\r?\n|GIF8[79]a|BM.{4}\0|.{6}(JFIF|Exif))/s, 'a picture'],
  [/^(RIFF.{4}WEBP|.{4}ftyp)/s, 'a picture in a format that is not read, such as WebP or HEIC'],
  [/^\s*(<\?xml|<svg|<!doctype|<html)/i, 'a drawing or a web page'],
  [/^%PDF-/, 'a PDF'],
  [/^\{\\rtf/, 'rich text'],
  [/^PK[^\P{Cc}\s]{2}/u, 'a workbook, a document or an archive'],
];

/** The text of a file, without what an editor or a web page adds unseen. */
export function toText(input: string | Uint8Array): string {
  let text = typeof input === 'string' ? input : decode(input);
  requireText(text.slice(0, HEAD_LENGTH));
  if (text.startsWith('\ufeff')) text = text.slice(1);
  if (DOS_ENDS.includes(text.slice(-1))) text = text.slice(0, -1);
  return text.replaceAll('\xa0', ' ');
}

function requireText(head: string): void {
  // Control characters from 0x80 do not count, since a code page has letters there.
  const controls = head.match(/[^\P{Cc}\s\x80-\x9f]/gu)?.length ?? 0;
  const isBinary = head.includes('\0') || controls > 4 + head.length / 16;
  if (!isBinary && (isXml(head, 'map') || isXml(head, 'svg'))) return;
  const kind = OTHER_FILES.find(([signature]) => signature.test(head))?.[1];
  if (!kind && !isBinary) return;
  const cure =
    kind === 'a picture'
      ? 'Here a picture has to be a PNG'
      : kind?.startsWith('a picture')
        ? 'Save it as a PNG, or give it to the Solve page'
        : 'Save the maze as plain text, CSV, JSON or PNG';
  const message = `This is ${kind ?? 'a binary file'}. ${cure}.`;
  throw new SchemaError('binary_file', message);
}

function decode(bytes: Uint8Array): string {
  const head = bytes.subarray(0, HEAD_LENGTH);
  const utf16 = utf16Encoding(head);
  // As a stream, so that a stray last byte is dropped.
  if (utf16) return new TextDecoder(utf16).decode(bytes, { stream: true });
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    const high = head.filter((byte) => byte >= 0x80);
    const isDos = high.filter((byte) => DOS_WALLS.includes(byte)).length > high.length / 3;
    // TextDecoder has no code page 437, but 866 draws walls with the same bytes.
    return new TextDecoder(isDos ? 'ibm866' : 'windows-1252').decode(bytes);
  }
}

function utf16Encoding(head: Uint8Array): string | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  if (!head.includes(0)) return undefined;
  const highBytesAt = (parity: number): number =>
    head.filter((byte, index) => index % 2 === parity && UTF16_HIGH_BYTES.includes(byte)).length;
  const [even, odd] = [highBytesAt(0), highBytesAt(1)];
  if (Math.max(even, odd) <= 0.4 * head.length) return undefined;
  return odd >= even ? 'utf-16le' : 'utf-16be';
}
