<script lang="ts">
  import { untrack } from 'svelte';
  import { formatCount } from '#formats/words.ts';
  import Canvas from '#components/maze/canvas/Canvas.svelte';
  import {
    paintLine,
    paintMarks,
    paintTiles,
    type Surface,
  } from '#components/maze/canvas/paint.ts';
  import { DOOR, TILES } from '#engine/tiles/tiles.ts';
  import type { Draft } from './draft.svelte.ts';
  import { EditorInput } from './input.ts';

  const { draft }: { draft: Draft } = $props();

  /** From this many pixels a tile, lines between the tiles help to aim. */
  const RULED_SCALE = 8;
  const LEAST_CURSOR_PIXELS = 8;

  const input = untrack(() => new EditorInput(draft));
  const { viewport, grid, analysis } = $derived(draft);
  const cursorSide = $derived(Math.max(LEAST_CURSOR_PIXELS, viewport.camera.scale));
  let usesKeys = $state(false);

  const whereabouts = $derived.by(() => {
    const { x, y } = viewport.cursor;
    const tile = y * grid.width + x;
    const steps = analysis?.heat?.steps[tile] ?? 0;
    const distance = steps > 0 ? `, ${formatCount(steps, 'step')} from the start` : '';
    return `x ${x}, y ${y}: ${TILES[grid.tiles[tile]].name}${distance}. ${viewport.tool} tool.`;
  });

  function paintRules({ context }: Surface): void {
    const { x, y, scale } = viewport.camera;
    const [left, top] = [-x * scale, -y * scale];
    context.fillStyle = '#88888840';
    for (let column = 0; column <= grid.width; column++) {
      context.fillRect(left + column * scale - 0.5, top, 1, grid.height * scale);
    }
    for (let row = 0; row <= grid.height; row++) {
      context.fillRect(left, top + row * scale - 0.5, grid.width * scale, 1);
    }
  }

  function paint(surface: Surface): void {
    const { camera, showsHeat, showsRoute } = viewport;
    const marks = paintTiles(surface, camera, grid, showsHeat ? analysis?.heat : undefined);
    if (camera.scale >= RULED_SCALE) paintRules(surface);
    if (showsRoute && analysis?.playable) {
      const { schema, route } = analysis.playable;
      const { colour } = TILES[DOOR];
      paintLine(surface, camera, { from: schema.start, moves: route, colour, tilesWide: 0.3 });
    }
    paintMarks(surface, camera, grid, marks);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (An application handles its own keys.) -->
<div
  class={['canvas', { moving: viewport.tool === 'Move' }]}
  role="application"
  aria-label="The drawing, {grid.width} by {grid.height} tiles"
  aria-describedby="editor-keys"
  tabindex="0"
  bind:clientWidth={viewport.canvas.width}
  bind:clientHeight={viewport.canvas.height}
  onpointerdown={(event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    usesKeys = false;
    input.press(event);
  }}
  onpointermove={(event) => input.drag(event)}
  onlostpointercapture={(event) => input.lift(event)}
  oncontextmenu={(event) => event.preventDefault()}
  onwheel={(event) => input.wheel(event)}
  onkeydown={(event) => {
    if (!input.key(event)) return;
    event.preventDefault();
    usesKeys = true;
  }}
>
  <Canvas {paint} />
  <div
    class="cursor"
    style:width="{cursorSide}px"
    style:translate="{viewport.cursorPixel.x - cursorSide / 2}px {viewport.cursorPixel.y -
      cursorSide / 2}px"
  ></div>
</div>
<p class="whereabouts" aria-live={usesKeys ? 'polite' : 'off'}>{whereabouts}</p>

<style>
  .canvas {
    position: relative;
    height: calc(100% - 1rem);
    overflow: hidden;
    background: var(--tile-floor);
    cursor: crosshair;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
    forced-color-adjust: none;
  }
  .moving {
    cursor: grab;
  }
  .canvas > :global(*) {
    pointer-events: none;
  }
  .cursor {
    position: absolute;
    display: none;
    aspect-ratio: 1;
    border: 2px solid var(--accent);
    outline: 2px solid var(--card);
  }
  .canvas:is(:hover, :focus) .cursor {
    display: block;
  }
  .whereabouts {
    padding-top: 0.3rem;
    color: var(--muted);
    font-size: 0.8rem;
    line-height: 1rem;
    text-align: center;
    white-space: nowrap;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
