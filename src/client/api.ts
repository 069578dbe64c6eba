import type { ProblemBody } from '../../functions/contract/common.ts';
import type { RecordsBody, RecordsQuery } from '../../functions/contract/records.ts';
import type {
  CreatedBody,
  FinishRequest,
  RecordedBody,
  RunBody,
  StartedBody,
} from '../../functions/contract/runs.ts';
import type { LevelResult } from '../engine/labyrinth/result.ts';

export type { RecordedBody, RecordsBody, RunBody, StartedBody };
export type Division = RecordsQuery['division'];

export interface RunKey {
  id: string;
  token: string;
}

const TIMEOUT_MS = 8000;

/** The server understood the call and said no. Sending it again would not help. */
export class Refusal extends Error {
  readonly status: number;

  constructor({ detail, status }: ProblemBody) {
    super(detail);
    this.status = status;
  }
}

/** No usable answer came. Every call of the API is safe to send again. */
export class Outage extends Error {
  /** How long the server asked to be left alone. */
  readonly retryAfterMs: number;

  constructor(response?: Response) {
    super("The server can't be reached.");
    this.retryAfterMs = Number(response?.headers.get('Retry-After')) * 1000 || 0;
  }
}

async function call<Answer>(path: string, body?: object, token?: string): Promise<Answer> {
  let response: Response | undefined;
  let answer: unknown;
  try {
    response = await fetch(`/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(body && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    // This also throws on the login page of a hotel's network.
    answer = await response.json();
  } catch {
    throw new Outage(response);
  }
  if (response.ok) return answer as Answer;
  const isPassing = response.status >= 500 || response.status === 429;
  throw isPassing ? new Outage(response) : new Refusal(answer as ProblemBody);
}

export function createRun(token: string, playerKey: string): Promise<CreatedBody> {
  return call('/runs', { token, playerKey });
}

export function startLevel({ id, token }: RunKey, level: number): Promise<StartedBody> {
  return call(`/runs/${id}/levels/${level}/start`, {}, token);
}

export function finishLevel(run: RunKey, level: number, body: FinishRequest): Promise<LevelResult> {
  return call(`/runs/${run.id}/levels/${level}/finish`, body, run.token);
}

export function recordRun({ id, token }: RunKey, name: string): Promise<RecordedBody> {
  return call(`/runs/${id}/record`, { name }, token);
}

export function readRun({ id, token }: RunKey): Promise<RunBody> {
  return call(`/runs/${id}`, undefined, token);
}

export function readRecords(
  division: Division,
  limit: number,
  cursor?: string,
): Promise<RecordsBody> {
  const query = new URLSearchParams({ division, limit: String(limit), ...(cursor && { cursor }) });
  return call(`/records?${query.toString()}`);
}
