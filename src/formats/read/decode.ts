/** Bytes to text. `TextDecoder` does not know the DOS code page, and workerd's is slow beyond ASCII. */
import { asciiText, isAscii } from '../../engine/labyrinth/ascii.ts';
import { SchemaError } from './error.ts';

const SNIFFED_LENGTH = 4096;
/** Few enough for the arguments of one call. */
const CHUNK_LENGTH = 4096;
/** The high byte of box drawing and blocks in UTF-16. That of ASCII is 0. */
const BOX_DRAWING = 0x25;

const OTHER_FILES: readonly [signature: RegExp, kind: string][] = [
  [/^(.PNG\r?\n|GIF8[79]a|.{6}(JFIF|Exif)|RIFF.{4}WEBP)/s, 'a picture'],
  [/^\s*(<\?xml|<svg|<!doctype|<html)/i, 'a drawing or a web page'],
  [/^%PDF-/, 'a PDF'],
  [/^\{\\rtf/, 'rich text'],
  [/^PK[^\P{Cc}\s]{2}/u, 'a workbook, a document or an archive'],
];

/** Code page 437 from 0xB0, in which DOS programs and Windows consoles draw walls. */
const DOS_DRAWING = '░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀';
const DOS_DRAWING_START = 0xb0;
const DOS_WALLS = [0xb3, 0xba, 0xc4, 0xcd, 0xdb];

/** The text of a file, without what an editor or a web page adds unseen. */
export function toText(input: string | Uint8Array): string {
  // The head goes first, so that a large binary file is refused before it is decoded.
  requireText(
    typeof input === 'string'
      ? input.slice(0, SNIFFED_LENGTH)
      : decode(input.subarray(0, SNIFFED_LENGTH)),
  );
  let text = typeof input === 'string' ? input : decode(input);
  if (text.startsWith('\ufeff')) text = text.slice(1);
  if (text.endsWith('\x1a')) text = text.slice(0, -1);
  return text.includes('\xa0') ? text.replaceAll('\xa0', ' ') : text;
}

function requireText(head: string): void {
  // Those from 0x80 do not count: they are letters in a code page, or in UTF-8 that is cut short.
  const controls = head.match(/[^\P{Cc}\s\x80-\x9f]/gu)?.length ?? 0;
  const isBinary = head.includes('\0') || controls > 4 + head.length / 16;
  const kind = OTHER_FILES.find(([signature]) => signature.test(head))?.[1];
  if (!kind && !isBinary) return;
  const message = `This is ${kind ?? 'a binary file'}. Save the maze as plain text, CSV or JSON.`;
  throw new SchemaError('binary_file', message);
}

function decode(bytes: Uint8Array): string {
  const lowByte = utf16LowByte(bytes);
  if (lowByte !== undefined) {
    const unitAt = (index: number): number =>
      bytes[2 * index + lowByte] | (bytes[2 * index + 1 - lowByte] << 8);
    return fromUnits(bytes.length >> 1, unitAt);
  }
  if (isAscii(bytes)) return asciiText(bytes);
  return fromUtf8(bytes) ?? fromCodePage(bytes);
}

/** Which byte of a pair is the low one, if this is UTF-16. With no mark, the high bytes tell. */
function utf16LowByte(bytes: Uint8Array): number | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 0;
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 1;
  const head = bytes.subarray(0, SNIFFED_LENGTH);
  if (!head.includes(0)) return undefined;
  const highs = [0, 0];
  head.forEach((byte, index) => (highs[index % 2] += Number(byte === 0 || byte === BOX_DRAWING)));
  const high = highs[1] >= highs[0] ? 1 : 0;
  return highs[high] > 0.4 * head.length ? 1 - high : undefined;
}

function fromUnits(length: number, unitAt: (index: number) => number): string {
  const chunks: string[] = [];
  for (let from = 0; from < length; from += CHUNK_LENGTH) {
    const units = new Array<number>(Math.min(CHUNK_LENGTH, length - from));
    for (let index = 0; index < units.length; index++) units[index] = unitAt(from + index);
    chunks.push(String.fromCharCode(...units));
  }
  return chunks.join('');
}

/** Nothing, if the bytes are not UTF-8. */
function fromUtf8(bytes: Uint8Array): string | undefined {
  const chunks: string[] = [];
  const units = new Array<number>(CHUNK_LENGTH + 1).fill(0);
  for (let index = 0; index < bytes.length;) {
    let count = 0;
    while (count < CHUNK_LENGTH && index < bytes.length) {
      let code = bytes[index++];
      if (code >= 0x80) {
        if (code < 0xc2 || code > 0xf4) return undefined;
        let following = code < 0xe0 ? 1 : code < 0xf0 ? 2 : 3;
        for (code &= 0x3f >> following; following > 0; following--) {
          if ((bytes[index] & 0xc0) !== 0x80) return undefined;
          code = (code << 6) | (bytes[index++] & 0x3f);
        }
        if (code > 0xffff) {
          units[count++] = 0xd7c0 + (code >> 10);
          code = 0xdc00 | (code & 0x3ff);
        }
      }
      units[count++] = code;
    }
    chunks.push(String.fromCharCode(...units.slice(0, count)));
  }
  return chunks.join('');
}

/** Any code page will do for a title, so only walls need telling apart from Latin-1. */
function fromCodePage(bytes: Uint8Array): string {
  const high = bytes.subarray(0, SNIFFED_LENGTH).filter((byte) => byte >= 0x80);
  const isDos = high.filter((byte) => DOS_WALLS.includes(byte)).length > high.length / 3;
  const units = Uint16Array.from({ length: 256 }, (_, byte) => byte);
  for (let index = 0; isDos && index < DOS_DRAWING.length; index++) {
    units[DOS_DRAWING_START + index] = DOS_DRAWING.charCodeAt(index);
  }
  return fromUnits(bytes.length, (index) => units[bytes[index]]);
}
