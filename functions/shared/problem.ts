import { msUntilTomorrow } from './calendar.ts';
import type { ProblemBody } from './contract.ts';

/** Every error code of the API. Programs match on these, so none may change or go. */
export const PROBLEMS = {
  invalid_parameter: { status: 400, title: 'A parameter has a value that is not allowed' },
  invalid_json: { status: 400, title: 'The body is not JSON' },
  invalid_body: { status: 400, title: 'The body has a missing or wrong field' },
  missing_token: { status: 401, title: 'The call needs a token or a player key' },
  wrong_token: { status: 401, title: 'The token or the player key is wrong' },
  not_found: { status: 404, title: 'There is no such call' },
  run_not_found: { status: 404, title: 'There is no such run' },
  room_not_found: { status: 404, title: 'There is no such room' },
  player_not_found: { status: 404, title: 'The room has no such player' },
  method_not_allowed: { status: 405, title: 'The address does not take this method' },
  level_out_of_order: { status: 409, title: 'An earlier level is not finished' },
  level_not_started: { status: 409, title: 'The level has not been started' },
  level_finished: { status: 409, title: 'The level is finished' },
  run_recorded: { status: 409, title: 'The run has ended' },
  no_points: { status: 409, title: 'A record needs at least one point' },
  name_taken: { status: 409, title: 'Someone in the room has the name' },
  room_locked: { status: 409, title: 'The room takes no new players' },
  room_full: { status: 409, title: 'The room is full' },
  round_out_of_order: { status: 409, title: 'An earlier round has not been started' },
  round_not_started: { status: 409, title: 'The round has not started' },
  round_not_finished: { status: 409, title: 'The round is still on' },
  round_finished: { status: 409, title: 'The round is over' },
  body_too_large: { status: 413, title: 'The body is too large' },
  illegal_moves: { status: 422, title: 'The moves are not a route to a door' },
  too_many_moves: { status: 422, title: 'There are too many moves' },
  unreadable_file: { status: 422, title: 'The file is not a maze that can be read' },
  no_route: { status: 422, title: 'No door can be reached from the start' },
  invalid_name: { status: 422, title: 'The name is not allowed' },
  shape_not_followed: { status: 422, title: "The algorithm can't follow the shape" },
  too_many_doors: { status: 422, title: 'The doors do not fit in the outer wall' },
  route_too_long: { status: 422, title: 'The maze has no route that long' },
  upgrade_required: { status: 426, title: 'The address takes only a WebSocket' },
  too_many_cells: { status: 422, title: 'The maze has too many cells' },
  size_too_small: { status: 422, title: 'The shape or the mask is too fine for the size' },
  level_out_of_reach: { status: 422, title: "The options can't reach the level" },
  rate_limited: { status: 429, title: 'There are too many calls' },
  internal_error: { status: 500, title: 'The server has a fault' },
  database_unavailable: { status: 503, title: 'The database did not answer' },
  daily_capacity: { status: 503, title: "Today's capacity is used up" },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

/** An error whose message is meant for the caller. */
export class Problem extends Error {
  readonly code: ProblemCode;
  /** Further members of the answer. */
  readonly members: Omit<ProblemBody, 'title' | 'status' | 'code' | 'detail'>;
  retryAfterSeconds?: number;

  constructor(code: ProblemCode, detail: string, members: Problem['members'] = {}) {
    super(detail);
    this.code = code;
    this.members = members;
  }

  retryAfter(seconds: number): this {
    this.retryAfterSeconds = seconds;
    return this;
  }
}

export function capacityProblem(detail: string, now: number): Problem {
  return new Problem('daily_capacity', detail).retryAfter(Math.ceil(msUntilTomorrow(now) / 1000));
}
