/** The key of the people's all-time board, as functions/boards/service.ts makes it. */
const BOARD = '1/people/all';

/** The hardest score to rank: at the foot of the lowest bucket of 128 that is full. */
export const TIED_POINTS = 128;

/**
 * SQL that puts the records numbered `from` to `to` on the all-time board. Every twentieth has
 * `TIED_POINTS`, and the rest spread over every possible total.
 */
export function fillBoard(from: number, to: number): string[] {
  const numbers = `with recursive n(i) as (select ${from} union all select i + 1 from n where i < ${to}),
    filler as (select printf('%020x', i) as id, 'Player ' || i as name, 1700000000000 + i as at,
      iif(i % 20 = 0, ${TIED_POINTS}, 1 + i * 7919 % 8250) as points, 60000 + i * 31 % 900000 as ms from n)`;
  return [
    `${numbers} insert into runs (id, token_hash, player, mode, date, rules_version, declared_bot, ranked,
       created_at, results, recorded_at, name, points, levels, elapsed_ms, division, all_time_board)
     select id, '', id, 'tournament', '2023-11-14', 1, 0, 1, at, '[]', at, name, points, 10, ms, 'people', '${BOARD}' from filler`,
    `${numbers} insert into bests select id, '${BOARD}', -points, ms, at, id, name, 10 from filler`,
    `${numbers} insert into counts
     select '${BOARD}', tier, points >> tier, count(*) from filler, (select 0 as tier union all select 7)
     where true group by 2, 3 on conflict do update set players = players + excluded.players`,
  ];
}
