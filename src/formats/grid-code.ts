/**
 * A grid as a short text that fits in a link; docs/workshop.md describes the format. Tiles are
 * grouped by whether their coordinates are even, because a generated maze has only walls in one
 * group and only floor in another, and those shrink to nothing. zlib's checksum shows damage.
 */
import { deflate } from 'pako';
import { toBase64Url } from './base64.ts';
import { inflateBase64 } from './read/inflate.ts';
import { LinkError } from './recipes/kind.ts';
import type { Grid } from '#engine/tiles/schema.ts';
import { formatNumber } from './words.ts';

const CODE_VERSION = '1';
const MAX_SIDE = 1001;
const HEADER_BYTES = 4;
const planeBytes = (width: number, height: number): number => Math.ceil((width * height) / 8);
const MAX_CODE_BYTES = HEADER_BYTES + 2 * planeBytes(MAX_SIDE, MAX_SIDE);
/** Room for the largest grid, even one that does not compress at all. */
const MAX_CODE_LENGTH = 340_000;

export const DAMAGED =
  'It is damaged, or was cut short when it was copied. Ask for the whole link again.';
const TOO_LARGE = `Its maze is larger than the ${formatNumber(MAX_SIDE)} tiles a side that a page can open.`;

function inCodeOrder(
  width: number,
  height: number,
  visit: (tile: number, byte: number, bit: number) => void,
): void {
  let count = 0;
  for (const firstY of [0, 1]) {
    for (const firstX of [0, 1]) {
      for (let y = firstY; y < height; y += 2) {
        for (let x = firstX; x < width; x += 2, count++) {
          visit(y * width + x, HEADER_BYTES + Math.floor(count / 8), count % 8);
        }
      }
    }
  }
}

/** The bytes that are then deflated. */
function packGrid({ width, height, tiles }: Grid): Uint8Array<ArrayBuffer> {
  const plane = planeBytes(width, height);
  const bytes = new Uint8Array(HEADER_BYTES + 2 * plane);
  const header = new DataView(bytes.buffer);
  header.setUint16(0, width);
  header.setUint16(2, height);
  inCodeOrder(width, height, (tile, byte, bit) => {
    bytes[byte] |= (tiles[tile] & 1) << bit;
    bytes[byte + plane] |= (tiles[tile] >> 1) << bit;
  });
  return bytes;
}

/** The base64url of a code, without its version. */
export function codeData(code: string): string {
  if (code.length > MAX_CODE_LENGTH) throw new LinkError(TOO_LARGE);
  // A link in a sentence often takes the punctuation after it along.
  const parts = /^(\d+)\.([\w-]+)[.,;:!?)\]>'"\s]*$/.exec(code);
  if (!parts) throw new LinkError(DAMAGED);
  if (parts[1] !== CODE_VERSION) {
    throw new LinkError('It was made by a newer version of this site. Reload and try again.');
  }
  return parts[2];
}

/** `bytes` is missing if the data could not be inflated. */
function unpackGrid(bytes: Uint8Array | undefined): Grid {
  if (!bytes || bytes.length < HEADER_BYTES) throw new LinkError(DAMAGED);
  const header = new DataView(bytes.buffer);
  const [width, height] = [header.getUint16(0), header.getUint16(2)];
  if (Math.max(width, height) > MAX_SIDE) throw new LinkError(TOO_LARGE);
  const plane = planeBytes(width, height);
  if (plane === 0 || bytes.length !== HEADER_BYTES + 2 * plane) throw new LinkError(DAMAGED);
  const tiles = new Uint8Array(width * height);
  inCodeOrder(width, height, (tile, byte, bit) => {
    tiles[tile] = ((bytes[byte] >> bit) & 1) | (((bytes[byte + plane] >> bit) & 1) << 1);
  });
  return { width, height, tiles };
}

export function encodeGrid(grid: Grid): string {
  return `${CODE_VERSION}.${toBase64Url(deflate(packGrid(grid)))}`;
}

/** Throws a `LinkError`. */
export function decodeGrid(code: string): Grid {
  return unpackGrid(inflateBase64(codeData(code), MAX_CODE_BYTES, new LinkError(TOO_LARGE)));
}
