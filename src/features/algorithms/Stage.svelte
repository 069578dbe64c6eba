<!-- A maze at one moment of an algorithm's work. -->
<script lang="ts">
  import { routePath } from '#engine/drawing/maze-route.ts';
  import { wallsPath } from '#engine/drawing/maze-walls.ts';
  import { drawMaze } from '#engine/drawing/maze.ts';
  import { circles, pathData } from '#engine/drawing/paths.ts';
  import { traced } from '#engine/drawing/tracer.ts';
  import { centreOf, sideCount } from '#engine/play/graph.ts';
  import { latticeOf, type Maze } from '#engine/cells/maze.ts';
  import { floorPlanOf } from '#engine/cells/course.ts';
  import type { Still, Tint } from './recordings/still.ts';

  interface Props {
    maze: Maze;
    still: Still;
    label: string;
    /** Whether the start and the door are there yet. */
    hasEnds: boolean;
  }

  const { maze, still, label, hasEnds }: Props = $props();
  const { open, tints, head, route = [], branches = [] } = $derived(still);

  /** The outline of each cell, as SVG path data. */
  function cellPaths(maze: Maze): string[] {
    const { corner, radius } = latticeOf(maze);
    return Array.from(maze.slots, (slot, cell) =>
      pathData(
        traced((tracer) => {
          const sides = sideCount(maze, cell);
          tracer.from(corner(slot, 0));
          for (let nth = 0; nth < sides; nth++) {
            tracer.to(corner(slot, (nth + 1) % sides), radius?.(slot, nth));
          }
        }),
      ),
    );
  }

  const { box, layers } = $derived(drawMaze(maze));
  const outlines = $derived(cellPaths(maze));
  const gaps = $derived(hasEnds ? {} : { entrance: undefined, exits: [] });
  const walls = $derived(pathData(wallsPath({ ...maze, ...gaps, open })));
  const lineOf = (cells: readonly number[]): string =>
    pathData(routePath(floorPlanOf(maze), cells));

  const areas = $derived.by(() => {
    const paths: Partial<Record<Tint, string>> = {};
    for (const [cell, tint] of tints.entries()) {
      if (tint) paths[tint] = (paths[tint] ?? '') + outlines[cell];
    }
    return Object.entries(paths);
  });
  /** So that the frontier is told by more than its colour. */
  const dots = $derived(
    tints.flatMap((tint, cell) => (tint === 'frontier' ? centreOf(maze, cell) : [])),
  );
</script>

<svg
  class="own-colours"
  viewBox="{box.x} {box.y} {box.width} {box.height}"
  role="img"
  aria-label={label}
>
  {#each areas as [tint, d] (tint)}
    <path class={['area', `tint-${tint}`]} {d} />
  {/each}
  <path class="branches" d={branches.map(lineOf).join('')} />
  <path class="dots" d={pathData(circles(dots, 0.09))} />
  <path class="route" d={lineOf(route)} />
  {#each layers as { name, path, lineWidth } (name)}
    {#if name === 'walls'}
      <path class="walls" d={walls} stroke-width={lineWidth} />
    {:else if hasEnds}
      <path class={name} d={pathData(path)} stroke-width={lineWidth} />
    {/if}
  {/each}
  {#if head !== undefined}
    <circle cx={maze.x[head]} cy={maze.y[head]} r="0.3" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: max(18rem, 100dvh - 20rem);
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .area {
    fill: var(--tint);
  }
  .branches {
    stroke: var(--ink);
    stroke-opacity: 0.22;
    stroke-width: 0.07;
  }
  .dots {
    fill: var(--ink);
    fill-opacity: 0.6;
  }
  .route {
    stroke: var(--accent);
    stroke-width: 0.22;
  }
  .walls {
    stroke: var(--ink);
  }
  .start {
    stroke: var(--ink);
  }
  .doors {
    stroke: var(--good);
  }
  circle {
    fill: var(--accent);
    stroke: var(--card);
    stroke-width: 0.07;
  }
</style>
