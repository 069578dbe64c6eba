/** Small enough for any runtime's limit on the number of arguments. */
const CHUNK_LENGTH = 8192;

/** These are no part of the language. Where the host has them, they are several times faster. */
interface Host {
  TextDecoder?: new () => { decode: (bytes: Uint8Array) => string };
  TextEncoder?: new () => { encodeInto?: (text: string, bytes: Uint8Array) => { read: number } };
}

const host = globalThis as Host;
const decoder = /* @__PURE__ */ (() => host.TextDecoder && new host.TextDecoder())();
const encoder = /* @__PURE__ */ (() => host.TextEncoder && new host.TextEncoder())();

/** Fills `values` with a table's entry for every `pitch`th character, or `missing` past its end. */
export function lookUp(
  values: Uint8Array,
  text: string,
  table: Uint8Array,
  missing: number,
  pitch = 1,
): void {
  const { length } = values;
  const mayBeAscii = pitch === 1 && text.charCodeAt(0) < 0x80;
  if (mayBeAscii && encoder?.encodeInto?.(text, values).read === length) {
    for (let at = 0; at < length; at++) values[at] = table[values[at]];
    return;
  }
  for (let at = 0; at < length; at++) {
    const code = text.charCodeAt(at * pitch);
    values[at] = code < table.length ? table[code] : missing;
  }
}

export function isAscii(bytes: Uint8Array): boolean {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const wordsEnd = bytes.length & ~3;
  for (let at = 0; at < wordsEnd; at += 4) if (words.getInt32(at) & 0x80808080) return false;
  return bytes.subarray(wordsEnd).every((byte) => byte < 0x80);
}

/** The text of ASCII bytes. */
export function asciiText(codes: Uint8Array): string {
  if (decoder) return decoder.decode(codes);
  const chunks: string[] = [];
  for (let at = 0; at < codes.length; at += CHUNK_LENGTH) {
    const chunk = codes.subarray(at, at + CHUNK_LENGTH);
    chunks.push(Reflect.apply(String.fromCharCode, undefined, chunk) as string);
  }
  return chunks.join('');
}

export function asciiCodes(characters: ArrayLike<string>): Uint8Array {
  return Uint8Array.from(characters, (character) => character.charCodeAt(0));
}
