import { Inflate } from 'pako';
import { fromBase64 } from '../base64.ts';

/** The bytes of zlib or gzip data in base64. Nothing, if it is damaged or longer than `maxBytes`, which throws `tooLong` if given. */
export function inflateBase64(
  base64: string,
  maxBytes: number,
  tooLong?: Error,
): Uint8Array | undefined {
  const bytes = new Uint8Array(maxBytes);
  let length = 0;
  const inflater = new Inflate();
  // `set` throws once the room is used up, which stops data that expands without end.
  inflater.onData = (chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  };
  try {
    inflater.push(fromBase64(base64), true);
  } catch (error) {
    if (tooLong && error instanceof RangeError) throw tooLong;
    return undefined;
  }
  return inflater.ended && !inflater.err ? bytes.subarray(0, length) : undefined;
}
