<!-- Each game's points in the order of play, and the best up to then. -->
<script lang="ts">
  import type { LoggedGame } from '#games/labyrinth/session/game-log.ts';
  import { ticksUpTo } from '#client/ticks.ts';
  import { formatCount, formatDate, formatNumber } from '#formats/words.ts';
  import { isContest, most } from './figures.ts';

  const { games }: { games: readonly LoggedGame[] } = $props();

  /** Told apart by shape as well as colour. Each mark is path data from its centre. */
  const KINDS = {
    practice: { text: 'Practice', mark: 'm-3-3 6 6m0-6-6 6' },
    room: { text: 'Room', mark: 'm-3.5-3.5h7v7h-7z' },
    tournament: { text: 'Ranked', mark: 'm-4 0a4 4 0 0 0 8 0 4 4 0 0 0-8 0' },
    daily: { text: "Today's ten", mark: 'm0-5 5 5-5 5-5-5z' },
  };
  const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [220, 50, 12, 14, 28];

  /** In pixels, so that the lettering keeps its size on any screen. */
  let width = $state(300);
  let showsTable = $state(false);

  const top = $derived(Math.max(100, 1.05 * most(games.map(({ points }) => points))));
  const xOf = (at: number): number => LEFT + ((at + 0.5) / games.length) * (width - LEFT - RIGHT);
  const yOf = (points: number): number =>
    HEIGHT - BOTTOM - (points / top) * (HEIGHT - BOTTOM - TOP);
  const marksOf = (kind: string, mark: string): string =>
    games
      .map((game, at) => (game.kind === kind ? `M${xOf(at)} ${yOf(game.points)}${mark}` : ''))
      .join('');

  const bestLine = $derived.by(() => {
    let [path, best] = ['', 0];
    for (const [at, game] of games.entries()) {
      if (!isContest(game) || game.points <= best) continue;
      best = game.points;
      path += path ? `H${xOf(at)}V${yOf(best)}` : `M${xOf(at)} ${yOf(best)}`;
    }
    return path && `${path}H${width - RIGHT}`;
  });
  const [first, last] = $derived([games[0], games[games.length - 1]]);
  const label = $derived(
    `The points of ${formatCount(games.length, 'game')}, from ${formatNumber(first.points)} on ${formatDate(first.playedAt)} to ${formatNumber(last.points)} on ${formatDate(last.playedAt)}. A table follows.`,
  );
</script>

<figure class="card own-colours" bind:clientWidth={width}>
  <svg viewBox="0 0 {width} {HEIGHT}" height={HEIGHT} role="img" aria-label={label}>
    {#each ticksUpTo(top, 5) as tick (tick)}
      <path class={tick === 0 ? 'axis' : 'grid'} d="M{LEFT} {yOf(tick)}H{width - RIGHT}" />
      <text x={LEFT - 7} y={yOf(tick) + 4} text-anchor="end">{formatNumber(tick)}</text>
    {/each}
    <text x={LEFT} y={HEIGHT - 8}>{formatDate(first.playedAt)}</text>
    {#if formatDate(last.playedAt) !== formatDate(first.playedAt)}
      <text x={width - RIGHT} y={HEIGHT - 8} text-anchor="end">{formatDate(last.playedAt)}</text>
    {/if}
    <path class="best" d={bestLine} />
    {#each Object.entries(KINDS) as [kind, { mark }] (kind)}
      <path class={kind} d={marksOf(kind, mark)} />
    {/each}
  </svg>
  <figcaption class="row muted" aria-hidden="true">
    {#each Object.entries(KINDS) as [kind, { text, mark }] (kind)}
      <span><svg viewBox="-7 -7 14 14"><path class={kind} d="M0 0{mark}" /></svg> {text}</span>
    {/each}
    <span><svg viewBox="-7 -7 14 14"><path class="best" d="M-7 0H7" /></svg> Best so far</span>
  </figcaption>
</figure>
<details bind:open={showsTable}>
  <summary>As a table</summary>
  {#if showsTable}
    <table>
      <thead>
        <tr>
          <th scope="col">Date</th>
          <th scope="col" class="text">Game</th>
          <th scope="col">Levels</th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {#each games.toReversed() as { id, playedAt, kind, solved, points } (id)}
          <tr>
            <th scope="row">{formatDate(playedAt)}</th>
            <td class="text">{KINDS[kind].text}</td>
            <td>{solved}</td>
            <td>{formatNumber(points)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</details>

<style>
  figure > svg {
    display: block;
    width: 100%;
  }
  path {
    fill: none;
    stroke-linejoin: round;
  }
  .grid {
    stroke: var(--rule);
  }
  .axis,
  .best {
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  .best {
    stroke-dasharray: 4 3;
  }
  .practice,
  .room {
    stroke: var(--muted);
    stroke-width: 1.5;
  }
  .tournament {
    fill: var(--accent);
  }
  .daily {
    fill: var(--good);
  }
  text {
    fill: var(--muted);
    font-size: 13px;
  }
  figcaption {
    justify-content: center;
    gap: 0 0.9rem;
    padding: 0 0.5rem 0.6rem;
    font-size: 0.85rem;
  }
  figcaption svg {
    width: 0.9rem;
    vertical-align: -0.1em;
  }
  summary {
    padding-block: 0.2rem;
    font-weight: 650;
    cursor: pointer;
  }
</style>
