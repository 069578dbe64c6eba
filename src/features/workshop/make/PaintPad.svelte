<!-- A small canvas for an outline. It is kept on the device, so a look at a shape or a word loses nothing. -->
<script lang="ts">
  import { clamp } from '#client/clamp.ts';
  import { moveOfKey } from '#client/input/keyboard.ts';
  import Tabs from '#components/ui/Tabs.svelte';
  import { OFFSETS } from '#engine/tiles/moves.ts';
  import type { Position } from '#engine/tiles/schema.ts';
  import type { Bitmap } from '#engine/cells/masks/bitmap.ts';
  import { filled } from '#formats/masks/bitmaps.ts';
  import {
    EMPTY_PAINTING,
    PAINTING_SIDE,
    savedPainting,
    savePainting,
    stroked,
  } from './painting.ts';
  import Silhouette from './Silhouette.svelte';

  const { onpaint }: { onpaint: () => void } = $props();

  let tool = $state<'brush' | 'rubber'>('brush');
  let cursor = $state.raw<Position>({ x: PAINTING_SIDE / 2, y: PAINTING_SIDE / 2 });
  /** The painting with the stroke that is under way. */
  let wet = $state.raw<Bitmap>();
  let earlier = $state.raw<Bitmap[]>([]);
  const painting = $derived(wet ?? savedPainting());

  function keep(next: Bitmap, history = [...earlier, savedPainting()]): void {
    earlier = history;
    wet = undefined;
    savePainting(next);
    onpaint();
  }

  function moveTo({ x, y }: Position, paints: boolean): void {
    const to = { x: clamp(x, 0, PAINTING_SIDE - 1), y: clamp(y, 0, PAINTING_SIDE - 1) };
    if (paints) wet = stroked(painting, cursor, to, Number(tool === 'brush'));
    cursor = to;
  }

  function placeOf(event: PointerEvent & { currentTarget: Element }): Position {
    const scale = PAINTING_SIDE / event.currentTarget.clientWidth;
    return { x: Math.floor(event.offsetX * scale), y: Math.floor(event.offsetY * scale) };
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = moveOfKey(event);
    const isDab = event.key === ' ' || event.key === 'Enter';
    if (!(move ?? isDab) || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { x, y } = move ? OFFSETS[move] : { x: 0, y: 0 };
    moveTo({ x: cursor.x + x, y: cursor.y + y }, isDab || event.shiftKey);
    if (wet) keep(wet);
  }
</script>

<div class="paint">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (An application handles its own keys.) -->
  <div
    class="pad"
    role="application"
    aria-label="Your outline. Arrows move, Space paints, and Shift with an arrow draws a line."
    tabindex="0"
    onpointerdown={(event) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      cursor = placeOf(event);
      moveTo(cursor, true);
    }}
    onpointermove={(event) => event.isPrimary && moveTo(placeOf(event), wet !== undefined)}
    onlostpointercapture={() => wet && keep(wet)}
    {onkeydown}
  >
    <Silhouette bitmap={painting}>
      <rect class="cursor" x={cursor.x - 1} y={cursor.y - 1} width="3" height="3" rx="0.5" />
    </Silhouette>
    {#if !painting.pixels.includes(1)}<p class="muted">
        Paint a shape here, and it becomes the maze.
      </p>{/if}
  </div>
  <div class="tools">
    <Tabs
      label="Tool"
      options={[
        ['brush', 'Brush'],
        ['rubber', 'Rubber'],
      ]}
      value={tool}
      onchange={(chosen) => (tool = chosen)}
    />
    <button class="button quiet" onclick={() => keep(filled(painting))}>Fill inside</button>
    <button
      class="button quiet"
      data-repeats
      disabled={earlier.length === 0}
      onclick={() => keep(earlier[earlier.length - 1], earlier.slice(0, -1))}
    >
      Undo
    </button>
    <button class="button quiet" onclick={() => keep(EMPTY_PAINTING)}>Clear</button>
  </div>
</div>

<style>
  .paint {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.6rem;
  }
  .pad {
    position: relative;
    aspect-ratio: 1;
    border: 1.5px solid var(--muted);
    border-radius: var(--radius);
    overflow: hidden;
    background: var(--card);
    cursor: crosshair;
    touch-action: none;
  }
  .pad > :global(svg) {
    pointer-events: none;
  }
  p {
    position: absolute;
    inset: 20% 1rem auto;
    text-align: center;
    pointer-events: none;
  }
  .cursor {
    fill: none;
    stroke-width: 0.3;
  }
  .pad:is(:hover, :focus-visible) .cursor {
    stroke: var(--accent);
  }
  .tools {
    display: grid;
    gap: 0.4rem;
  }
  .tools :global(.button) {
    padding: 0 0.5rem;
  }
</style>
