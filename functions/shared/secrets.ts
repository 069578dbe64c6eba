/** 128 bits, so that nobody can work a seed out from its schema or guess a token. */
export function randomSecret(): string {
  return crypto.getRandomValues(new Uint8Array(16)).toHex();
}

/** The purpose is hashed too, so that a public id says nothing about the token's stored hash. */
async function digest(purpose: string, secret: string, bytes: number): Promise<string> {
  const input = new TextEncoder().encode(`${purpose} ${secret}`);
  const hash = await crypto.subtle.digest('SHA-256', input);
  return new Uint8Array(hash, 0, bytes).toHex();
}

/** The id comes from the token, so a repeated request finds its run with no index on tokens. */
export const runIdOf = (token: string): Promise<string> => digest('run', token, 10);
export const tokenHashOf = (token: string): Promise<string> => digest('token', token, 32);
export const playerIdOf = (playerKey: string): Promise<string> => digest('player', playerKey, 16);
/** A later attempt is for a code that is taken. */
export const roomCodeBytesOf = async (hostToken: string, attempt: number): Promise<Uint8Array> =>
  Uint8Array.fromHex(await digest(`room ${attempt}`, hostToken, 16));
/** A big screen's token comes from the host's, so asking again gives the same link. */
export const screenTokenOf = (hostToken: string): Promise<string> =>
  digest('screen', hostToken, 16);
/** Once the day's salt is deleted, nothing leads from this to an address. */
export const addressHashOf = (address: string, salt: string): Promise<string> =>
  digest('address', `${salt} ${address}`, 8);
/** The same text always gives the same key, in the form of a version 4 UUID. */
export async function idempotencyKeyOf(text: string): Promise<string> {
  const digits = await digest('idempotency', text, 15);
  return digits.replace(/(.{8})(.{4})(.{3})(.{3})(.{12})/, '$1-$2-4$3-8$4-$5');
}
/** The rate limiter is given this, and never an address or a token. */
export const rateKeyOf = (caller: string): Promise<string> => digest('rate', caller, 8);

const PICKED_SEED_LENGTH = 12;

/** For a caller who asked for a maze and gave no seed. */
export function pickSeed(): string {
  return randomSecret().slice(0, PICKED_SEED_LENGTH);
}
