import { formatCount } from '#formats/words.ts';
import { quote, SchemaError } from '../error.ts';
import { fromBase64 } from '#formats/base64.ts';
import { inflateBase64 } from '../inflate.ts';
import { isList } from '../json-values.ts';
import type { Fields } from './map.ts';

/** The four highest bits say how a tile is flipped and turned. */
export const GID_BITS = 0x0fffffff;
const BYTES_A_TILE = 4;

/** The tile numbers of a layer that must have `count` of them. 0 is an empty tile. */
export function gidsOf(layer: Fields, count: number): Uint32Array {
  if (layer.compression === 'zstd') {
    const message =
      'This layer is packed with Zstandard. In Map Properties, set its format to CSV.';
    throw new SchemaError('unknown_format', message);
  }
  const numbers = numbersOf(layer, count);
  if (numbers?.length === count) return numbers.map((gid) => gid & GID_BITS);
  const name = typeof layer.name === 'string' ? ` ${quote(layer.name)}` : '';
  const message = `The layer${name} is damaged, or does not have the map's ${formatCount(count, 'tile')}.`;
  throw new SchemaError('wrong_size', message);
}

function numbersOf(
  { data, encoding, compression }: Fields,
  count: number,
): Uint32Array | undefined {
  if (isList(data))
    return data.every(Number.isInteger) ? new Uint32Array(data as number[]) : undefined;
  if (typeof data !== 'string') return undefined;
  if (encoding !== 'base64') return fromCsv(data, count);
  try {
    const bytes = compression ? inflateBase64(data, count * BYTES_A_TILE) : fromBase64(data);
    const view = bytes && new DataView(bytes.buffer, 0, bytes.length);
    if (view?.byteLength !== count * BYTES_A_TILE) return undefined;
    return new Uint32Array(count).map((_, at) => view.getUint32(at * BYTES_A_TILE, true));
  } catch {
    return undefined;
  }
}

function fromCsv(text: string, count: number): Uint32Array | undefined {
  if (/[^\d\s,]/.test(text)) return undefined;
  const numbers = new Uint32Array(count);
  let length = 0;
  for (const [digits] of text.matchAll(/\d+/g)) {
    if (length === count) return undefined;
    numbers[length++] = Number(digits);
  }
  return numbers.subarray(0, length);
}
