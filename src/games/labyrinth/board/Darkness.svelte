<!-- Hides what the lantern has not lit, and dims what it has left behind. The door always shows. -->
<script lang="ts">
  import { pathData } from '#engine/drawing/paths.ts';
  import type { Spot } from '#engine/play/course.ts';
  import type { Puzzle } from '#engine/play/puzzle.ts';
  import { litFrom } from '#engine/stages/lantern.ts';

  const { puzzle, trail }: { puzzle: Puzzle; trail: readonly { spot: Spot }[] } = $props();
  const id = $props.id();

  const { course, plan, outlineOf } = $derived(puzzle);
  const drawing = $derived(puzzle.draw());
  const { x, y, width, height } = $derived(drawing.box);
  /** Larger than the drawing, so that no bright line is left at its edge. */
  const cover = $derived({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 });
  const doors = $derived(drawing.layers.find(({ name }) => name === 'doors'));
  const wallWidth = $derived(drawing.layers.find(({ name }) => name === 'walls')?.lineWidth);

  /** What a lantern lights from these cells, as SVG path data. */
  function areaOf(cells: readonly number[]): string {
    const lit = [...new Set(cells)].flatMap((cell) => (plan ? [...litFrom(plan, cell)] : []));
    return [...new Set(lit)].map((cell) => outlineOf?.(cell)).join('');
  }

  const cells = $derived(trail.map(({ spot }) => course.cellOf(spot)));
  const nowLit = $derived(areaOf(cells.slice(-1)));
</script>

<mask {id}>
  <rect x={cover.x} y={cover.y} width={cover.width} height={cover.height} fill="#fff" />
  <!-- The stroke takes in the whole of a lit cell's walls. -->
  <g stroke-width={wallWidth}>
    <path d={areaOf(cells)} fill="#666" stroke="#666" />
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
