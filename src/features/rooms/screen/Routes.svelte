<!-- A maze of a finished round, with every player's route over the best one. -->
<script lang="ts">
  import type { ReviewBody } from '#games/labyrinth/room/room-api.ts';
  import Picture from '#components/maze/Picture.svelte';
  import { hueOf } from '#engine/room/ids.ts';
  import { formatCount, formatDuration } from '#formats/words.ts';
  import { walkOn } from '#engine/play/course.ts';
  import { drawWhole } from '#engine/play/puzzle.ts';
  import { receive } from '#engine/play/receive.ts';
  import { movesOn } from '#engine/play/route.ts';
  import Token from '../Token.svelte';
  import Columns from './Columns.svelte';

  type Maze = ReviewBody['levels'][number];

  const { maze }: { maze: Maze } = $props();
  /** How much of a corridor the routes fan out over, side by side like threads. */
  const BAND = 0.5;
  /** Past this many routes, a row has room for the name and the steps only. */
  const FULL_ROWS = 14;

  const { bestSteps, routes } = $derived(maze);
  const puzzle = $derived(receive(maze));
  const { pitch, width } = $derived(puzzle.course);
  /** A private result is drawn with no name. */
  const all = $derived(
    [
      ...routes,
      ...maze.unnamedRoutes.map((route, nth) => ({ ...route, id: `unnamed-${nth}` })),
    ].map(({ id, steps, moves, cells }) => ({ id, steps, moves: movesOn(puzzle, cells ?? moves) })),
  );
  const perfect = $derived(all.filter(({ steps }) => steps === bestSteps).length);
  const gap = $derived((BAND * pitch) / Math.max(all.length, 3));
  const isCrowded = $derived(routes.length > FULL_ROWS);
  /** Equal routes lie together and in the order of the rainbow, so that they read as one ribbon. */
  const threads = $derived(
    all.toSorted(
      (a, b) => a.steps - b.steps || a.moves.localeCompare(b.moves) || hueOf(a.id) - hueOf(b.id),
    ),
  );
  let pickedId = $state<string>();
  const picked = $derived(all.find(({ id }) => id === pickedId));

  function pointsOf(moves: string, offset = 0): string {
    return walkOn(puzzle.course, moves)
      .map(({ x, y }) => `${x + offset},${y + offset}`)
      .join(' ');
  }
</script>

{#snippet row({ id, name, steps, elapsedMs }: Maze['routes'][number])}
  <button
    aria-pressed={id === pickedId}
    onclick={() => (pickedId = id === pickedId ? undefined : id)}
  >
    <Token {id} {name} />
    <bdi>{name}</bdi>
    <span class={['steps', { perfect: steps === bestSteps }]}>
      {isCrowded ? steps : formatCount(steps, 'step')}
    </span>
    {#if !isCrowded}<span class="time">{formatDuration(elapsedMs)}</span>{/if}
  </button>
{/snippet}

<div class="routes">
  <div class="card">
    <Picture
      drawing={drawWhole(puzzle)}
      label="The maze of level {maze.level}, with the best route and {formatCount(
        all.length,
        'route',
      )} taken"
    >
      <polyline class="best" points={pointsOf(puzzle.solution)} stroke-width={0.77 * pitch} />
      {#each threads as { id, moves }, index (id)}
        <polyline
          class={['taken', { faint: picked }]}
          points={pointsOf(moves, gap * (index - (all.length - 1) / 2))}
          stroke-width={Math.max(0.8 * gap, width / 300)}
          pathLength="1"
          style:--hue={hueOf(id)}
        />
      {/each}
      {#key picked}
        {#if picked}
          <polyline
            class="taken"
            points={pointsOf(picked.moves)}
            stroke-width={0.22 * pitch}
            pathLength="1"
            style:--hue={hueOf(picked.id)}
          />
        {/if}
      {/key}
    </Picture>
  </div>
  <div class="side">
    <h1>Level {maze.level}</h1>
    <p>
      The <mark>best route</mark> has {formatCount(bestSteps, 'step')}.
      {#if all.length === 0}
        Nobody solved this maze.
      {:else}
        Of {formatCount(all.length, 'player')} who solved this maze, {perfect || 'none'} matched it.
        {#if routes.length > 0}<span class="muted">Choose a name to follow it.</span>{/if}
      {/if}
    </p>
    {#if routes.length > 0}
      <Columns
        rows={routes}
        most={{ rows: FULL_ROWS, columns: routes.length > 60 ? 4 : 3 }}
        largest={1.9}
        ofWidth={1 / 12.5}
        {row}
      />
    {/if}
  </div>
</div>

<style>
  .routes {
    --band: rgb(40 160 100 / 28%);
    display: grid;
    grid-template: minmax(0, 1fr) / 33.5em minmax(0, 1fr);
    gap: 2em;
  }
  .card {
    align-self: center;
    max-height: 100%;
    aspect-ratio: 1;
    padding: 0.3em;
  }
  polyline {
    fill: none;
  }
  .best {
    stroke: var(--band);
  }
  .taken {
    stroke: light-dark(oklch(0.5 0.14 var(--hue)), oklch(0.78 0.12 var(--hue)));
    stroke-dasharray: 1 2;
    animation: trace 4s linear;
  }
  .faint {
    opacity: 0.1;
  }
  .side {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4em;
  }
  h1 {
    font-size: 3em;
  }
  p {
    font-size: 1.45em;
  }
  mark {
    padding: 0 0.25em;
    border-radius: 0.25em;
    background: var(--band);
    color: inherit;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.4em;
    width: 100%;
    height: 100%;
    padding: 0 0.2em;
    border: 0;
    background: none;
  }
  [aria-pressed='true'] {
    background: var(--wash);
    outline: 0.08em solid;
  }
  .steps {
    margin-left: auto;
  }
  .perfect {
    color: var(--good);
    font-weight: 700;
  }
  .time {
    flex: none;
    width: 3.2em;
    color: var(--muted);
    text-align: right;
  }
  @keyframes trace {
    from {
      stroke-dashoffset: 1;
    }
  }
  @media (orientation: portrait) {
    .routes {
      grid-template: auto 1fr / minmax(0, 1fr);
    }
  }
</style>
