/** Cloudflare Turnstile, which an operator may turn on to keep scripts off the people's boards. */
import { idempotencyKeyOf } from '../shared/secrets.ts';

export interface Turnstile {
  siteKey: string;
  secretKey: string;
  origin: string;
}

interface Verdict {
  success: boolean;
  'error-codes'?: string[];
}

/** Well inside the 8 seconds that a page waits for an answer. */
const TIMEOUT_MS = 4000;
/** The errors that no token can cause. */
const SERVER_FAULTS = ['internal-error', 'missing-input-secret', 'invalid-input-secret'];

/** Nothing if it is off. */
export function turnstileOf(env: Env): Turnstile | undefined {
  if (!env.TURNSTILE_SITE_KEY) return undefined;
  return {
    siteKey: env.TURNSTILE_SITE_KEY,
    secretKey: env.TURNSTILE_SECRET_KEY ?? '',
    origin: env.TURNSTILE_ORIGIN ?? 'https://challenges.cloudflare.com',
  };
}

/** Throws if there is no verdict on the token. */
async function verify(turnstile: Turnstile, token: string, runId: string): Promise<boolean> {
  const response = await fetch(`${turnstile.origin}/turnstile/v0/siteverify`, {
    method: 'POST',
    body: new URLSearchParams({
      secret: turnstile.secretKey,
      response: token,
      // A token passes once. With this key it passes again for the same run, and for no other.
      idempotency_key: await idempotencyKeyOf(`${runId} ${token}`),
    }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.status >= 500) throw new Error(`siteverify answered ${response.status}.`);
  // A refusal that is not JSON is a firewall's, which a crafted token could provoke.
  const verdict = await response.json<Verdict>().catch((error: unknown): Verdict => {
    if (response.ok) throw error;
    return { success: false };
  });
  const fault = verdict['error-codes']?.find((code) => SERVER_FAULTS.includes(code));
  if (fault) throw new Error(`siteverify answered ${fault}.`);
  return verdict.success;
}

/** A token that can't be checked passes, since that is no fault of the player's. The log names its run. */
export async function passesCheck(
  turnstile: Turnstile | undefined,
  token: string | undefined,
  runId: string,
): Promise<boolean> {
  if (!turnstile) return true;
  if (!token) return false;
  try {
    return await verify(turnstile, token, runId);
  } catch (error) {
    console.error(JSON.stringify({ event: 'unchecked_record', run: runId, error: String(error) }));
    return true;
  }
}
