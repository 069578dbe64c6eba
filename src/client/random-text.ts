/** 32 characters, none of which is easily taken for another when read aloud or from paper. */
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';
const SECRET_LENGTH = 32;
const SEED_LENGTH = 6;

function randomText(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

export const randomSecret = (): string => randomText(SECRET_LENGTH);
export const randomSeed = (): string => randomText(SEED_LENGTH);
