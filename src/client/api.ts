import type { ProblemBody } from '#functions/shared/contract.ts';
import type { PlayerBody } from '#functions/players/contract.ts';
import type { DailyBody, RecordsBody, RecordsQuery } from '#functions/boards/contract.ts';
import type {
  CreatedBody,
  FinishRequest,
  RecordedBody,
  RecordRequest,
  RunBody,
  StartedBody,
} from '#functions/runs/contract.ts';
import type { DayBody } from '#functions/today/contract.ts';
import type { TurnstileBody } from '#functions/turnstile/contract.ts';
import type { LevelResult } from '#engine/play/result.ts';
import { Outage, Refusal } from './api-errors.ts';

export { Outage, Refusal };
export type { DayBody, PlayerBody, RecordedBody, RecordsBody, RunBody, StartedBody };
export type BoardChoice = Pick<RecordsQuery, 'board' | 'date' | 'division'>;

export interface RunKey {
  id: string;
  token: string;
}

const TIMEOUT_MS = 8000;

export async function call<Answer>(
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE',
  path: string,
  token?: string,
  body?: object,
): Promise<Answer> {
  let response: Response | undefined;
  let answer: unknown;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers: {
        ...(body && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    // This also throws on the login page of a hotel's network.
    answer = response.status === 204 ? undefined : await response.json();
  } catch {
    throw new Outage(response);
  }
  if (response.ok) return answer as Answer;
  const problem = answer as ProblemBody;
  // The day's capacity comes back at midnight, which is too long to wait.
  const isTransient =
    (response.status >= 500 || response.status === 429) &&
    !['daily_capacity', 'spending_limit'].includes(problem.code);
  throw isTransient ? new Outage(response) : new Refusal(problem);
}

export function createRun(
  token: string,
  playerKey: string,
  mode: CreatedBody['mode'],
): Promise<CreatedBody> {
  return call('POST', '/runs', undefined, { token, playerKey, mode });
}

export function startLevel({ id, token }: RunKey, level: number): Promise<StartedBody> {
  return call('POST', `/runs/${id}/levels/${level}/start`, token);
}

export function finishLevel(run: RunKey, level: number, body: FinishRequest): Promise<LevelResult> {
  return call('POST', `/runs/${run.id}/levels/${level}/finish`, run.token, body);
}

export function recordRun({ id, token }: RunKey, body: RecordRequest): Promise<RecordedBody> {
  return call('POST', `/runs/${id}/record`, token, body);
}

/** A recorded run needs no token. */
export function readRun({ id, token }: { id: string; token?: string }): Promise<RunBody> {
  return call('GET', `/runs/${encodeURIComponent(id)}`, token);
}

export function readTurnstile(): Promise<TurnstileBody> {
  return call('GET', '/turnstile');
}

export function readDaily(): Promise<DailyBody> {
  return call('GET', '/daily');
}

export function queryOf(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

export function readRecords(
  choice: BoardChoice,
  limit: number,
  cursor?: string,
): Promise<RecordsBody> {
  return call('GET', `/records?${queryOf({ ...choice, limit, cursor })}`);
}

/** With a key, the answer tells of that player's attempt, and with points, of how many they beat. */
export function readDay(date: string, key?: string, points?: number): Promise<DayBody> {
  return call('GET', `/today/${date}?${queryOf({ points })}`, key);
}

export function readPlayer(key: string, date?: string): Promise<PlayerBody> {
  return call('GET', `/players/me?${queryOf({ date })}`, key);
}

export function renameRecords(key: string, name: string): Promise<undefined> {
  return call('PATCH', '/players/me', key, { name });
}

export function erasePlayer(key: string): Promise<undefined> {
  return call('DELETE', '/players/me', key);
}
