/**
 * A grid as a short text that fits in a link; docs/workshop.md describes the format. Tiles are
 * grouped by whether their coordinates are even, because a generated maze has only walls in one
 * group and only floor in another, and those shrink to nothing. zlib's checksum shows damage.
 */
import type { Grid } from '../engine/labyrinth/schema.ts';
import { MAX_PAGE_SIDE } from './addresses.ts';
import { formatNumber } from '../formats/words.ts';

const VERSION = '1';
const HEADER_BYTES = 4;
const planeBytes = (width: number, height: number): number => Math.ceil((width * height) / 8);
const MAX_BYTES = HEADER_BYTES + 2 * planeBytes(MAX_PAGE_SIDE, MAX_PAGE_SIDE);
/** Room for the largest grid, even one that does not compress at all. */
const MAX_CODE_LENGTH = 340_000;
/** Deflate expands about a thousand times at most, so a slice this long is safe to inflate. */
const SLICE_BYTES = 512;

const DAMAGED = 'It is damaged, or was cut short when it was copied. Ask for the whole link again.';
const TOO_LARGE = `Its maze is larger than the ${formatNumber(MAX_PAGE_SIDE)} tiles a side that a page can open.`;

/** Its message is shown after a sentence about the link, and calls the link "it". */
export class LinkError extends Error {}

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

export async function encodeGrid({ width, height, tiles }: Grid): Promise<string> {
  const plane = planeBytes(width, height);
  const bytes = new Uint8Array(HEADER_BYTES + 2 * plane);
  const header = new DataView(bytes.buffer);
  header.setUint16(0, width);
  header.setUint16(2, height);
  inCodeOrder(width, height, (tile, byte, bit) => {
    bytes[byte] |= (tiles[tile] & 1) << bit;
    bytes[byte + plane] |= (tiles[tile] >> 1) << bit;
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate'));
  let binary = '';
  for (const byte of new Uint8Array(await new Response(stream).arrayBuffer())) {
    binary += String.fromCharCode(byte);
  }
  const base64url = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${VERSION}.${base64url}`;
}

export async function decodeGrid(code: string): Promise<Grid> {
  if (code.length > MAX_CODE_LENGTH) throw new LinkError(TOO_LARGE);
  // A link in a sentence often takes the punctuation after it along.
  const parts = /^(\d+)\.([\w-]+)[.,;:!?)\]>'"\s]*$/.exec(code);
  if (!parts) throw new LinkError(DAMAGED);
  if (parts[1] !== VERSION) {
    throw new LinkError('It was made by a newer version of this site. Reload and try again.');
  }
  const bytes = await inflate(parts[2]).catch((error: unknown) => {
    throw error instanceof LinkError ? error : new LinkError(DAMAGED);
  });
  const header = new DataView(bytes.buffer);
  const [width, height] = [header.getUint16(0), header.getUint16(2)];
  if (Math.max(width, height) > MAX_PAGE_SIDE) throw new LinkError(TOO_LARGE);
  const plane = planeBytes(width, height);
  if (plane === 0 || bytes.length !== HEADER_BYTES + 2 * plane) throw new LinkError(DAMAGED);
  const tiles = new Uint8Array(width * height);
  inCodeOrder(width, height, (tile, byte, bit) => {
    tiles[tile] = ((bytes[byte] >> bit) & 1) | (((bytes[byte + plane] >> bit) & 1) << 1);
  });
  return { width, height, tiles };
}

/** Feeds the data in slices, so that a link which expands without end is stopped early. */
async function inflate(base64url: string): Promise<Uint8Array> {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      const slice = binary.slice(offset, (offset += SLICE_BYTES));
      if (slice) controller.enqueue(Uint8Array.from(slice, (character) => character.charCodeAt(0)));
      else controller.close();
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const bytes = new Uint8Array(MAX_BYTES);
  for (let length = 0; ;) {
    const { done, value } = await reader.read();
    if (done) return bytes.subarray(0, length);
    if (length + value.length > MAX_BYTES) {
      await reader.cancel();
      throw new LinkError(TOO_LARGE);
    }
    bytes.set(value, length);
    length += value.length;
  }
}
