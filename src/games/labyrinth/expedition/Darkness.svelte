<!-- Hides what the lantern has not lit, and dims what it has left behind. The door always shows. -->
<script lang="ts">
  import type { Spot } from '#engine/play/course.ts';
  import type { Drawing } from '#engine/drawing/drawing.ts';
  import { linePath, pathData } from '#engine/drawing/paths.ts';
  import { litFrom } from '#engine/stages/lantern.ts';
  import { crossingsOf } from '#engine/cells/course.ts';
  import { sideCount } from '#engine/play/graph.ts';
  import { latticeOf, type Maze } from '#engine/cells/maze.ts';

  interface Props {
    maze: Maze;
    drawing: Drawing;
    trail: readonly { spot: Spot }[];
  }

  const { maze, drawing, trail }: Props = $props();
  const id = $props.id();

  const { x, y, width, height } = $derived(drawing.box);
  /** Larger than the drawing, so that no bright line is left at its edge. */
  const cover = $derived({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 });
  const lattice = $derived(latticeOf(maze));
  const crossings = $derived(crossingsOf(maze));
  const doors = $derived(drawing.layers.find(({ name }) => name === 'doors'));
  const wallWidth = $derived(drawing.layers.find(({ name }) => name === 'walls')?.lineWidth);
  const cells = $derived(trail.map(({ spot }) => spot % maze.count));
  const everLit = $derived(
    new Set([...new Set(cells)].flatMap((cell) => [...litFrom(maze, cell)])),
  );

  function outlineOf(lit: number): string {
    const cell = crossings.get(lit) ?? lit;
    const corners = Array.from({ length: sideCount(maze, cell) }, (_, nth) =>
      lattice.corner(maze.slots[cell], nth),
    );
    return `${linePath(corners)}z`;
  }

  const areaOf = (lit: Set<number>): string => [...lit].map(outlineOf).join('');
  const nowLit = $derived(areaOf(litFrom(maze, cells[cells.length - 1])));
</script>

<mask {id}>
  <rect x={cover.x} y={cover.y} width={cover.width} height={cover.height} fill="#fff" />
  <!-- The stroke takes in the whole of a lit cell's walls. -->
  <g stroke-width={wallWidth}>
    <path d={areaOf(everLit)} fill="#666" stroke="#666" />
    <path d={nowLit} fill="#000" stroke="#000" />
  </g>
</mask>
<path class="glow" d={nowLit} />
<rect
  class="dark"
  x={cover.x}
  y={cover.y}
  width={cover.width}
  height={cover.height}
  mask="url(#{id})"
/>
{#if doors}<path class="doors" d={pathData(doors.path)} stroke-width={doors.lineWidth} />{/if}

<style>
  /* The board may be wider or taller than the drawing. */
  :global(:is(.board, .emblem)):has(.dark) {
    background: #0b0a1c;
  }
  :global(svg):has(> .dark) {
    background: var(--card);
  }
  .glow {
    fill: #ffc94d;
    opacity: 0.22;
  }
  .dark {
    fill: #0b0a1c;
  }
  .doors {
    fill: none;
    stroke: #5fd0a0;
  }
</style>
