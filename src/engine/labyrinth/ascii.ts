/** Small enough for any runtime's limit on the number of arguments. */
const CHUNK_LENGTH = 8192;

/** The text of ASCII bytes. `TextDecoder` is no part of the language, so the engine has none. */
export function asciiText(codes: Uint8Array): string {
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
