/** A grid as a short text that fits in a link, by the browser's own compression. */
import type { Grid } from '#engine/tiles/schema.ts';
import {
  CODE_VERSION,
  codeData,
  LinkError,
  MAX_CODE_BYTES,
  packGrid,
  TOO_LARGE,
  unpackGrid,
} from '#formats/grid-code.ts';

export { LinkError };

/** Deflate expands about a thousand times at most, so a slice this long is safe to inflate. */
const SLICE_BYTES = 512;

export async function encodeGrid(grid: Grid): Promise<string> {
  const stream = new Blob([packGrid(grid)]).stream().pipeThrough(new CompressionStream('deflate'));
  let binary = '';
  for (const byte of new Uint8Array(await new Response(stream).arrayBuffer())) {
    binary += String.fromCharCode(byte);
  }
  const base64url = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${CODE_VERSION}.${base64url}`;
}

export async function decodeGrid(code: string): Promise<Grid> {
  const bytes = await inflate(codeData(code)).catch((error: unknown) => {
    if (error instanceof LinkError) throw error;
    return undefined;
  });
  return unpackGrid(bytes);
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
  const bytes = new Uint8Array(MAX_CODE_BYTES);
  for (let length = 0; ;) {
    const { done, value } = await reader.read();
    if (done) return bytes.subarray(0, length);
    if (length + value.length > MAX_CODE_BYTES) {
      await reader.cancel();
      throw new LinkError(TOO_LARGE);
    }
    bytes.set(value, length);
    length += value.length;
  }
}
