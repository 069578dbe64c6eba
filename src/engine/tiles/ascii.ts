/** Browsers, Workers and Node all have it, but the engine is compiled without their types. */
declare const TextDecoder: new () => { decode: (bytes: Uint8Array) => string };

export function asciiText(codes: Uint8Array): string {
  return new TextDecoder().decode(codes);
}

export function asciiCodes(characters: ArrayLike<string>): Uint8Array {
  return Uint8Array.from(characters, (character) => character.charCodeAt(0));
}
