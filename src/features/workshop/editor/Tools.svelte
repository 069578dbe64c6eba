<script lang="ts">
  import { formatCount } from '#formats/words.ts';
  import { isWithin, shortcutOf } from '#client/input/keyboard.ts';
  import { HEAT_COLOURS } from '#components/maze/canvas/paint.ts';
  import type { Draft } from './draft.svelte.ts';
  import { cleared, swapWallAndFloor } from '#engine/tiles/edits.ts';
  import { TOOLS, ZOOM_STEP } from './viewport.svelte.ts';

  const { draft }: { draft: Draft } = $props();
  const { viewport, analysis } = $derived(draft);

  function onkeydown(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || isWithin(event, 'input[type=text]')) return;
    const key = shortcutOf(event);
    if (key === 'z' && !event.shiftKey) draft.undo();
    else if (key === 'z' || key === 'y') draft.redo();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

{#snippet action(text: string, onclick: () => void, isPossible: boolean = true)}
  <button class="button quiet" data-repeats disabled={!isPossible} {onclick}>{text}</button>
{/snippet}

<div class="buttons" role="group" aria-label="Tool">
  {#each TOOLS as tool (tool)}
    <button
      class="button quiet"
      aria-pressed={viewport.tool === tool}
      onclick={() => (viewport.tool = tool)}
    >
      {tool}
    </button>
  {/each}
</div>
<div class="buttons">
  {@render action('Undo', () => draft.undo(), draft.canUndo)}
  {@render action('Redo', () => draft.redo(), draft.canRedo)}
  {@render action('Zoom in', () => viewport.zoom(ZOOM_STEP), viewport.canZoomIn)}
  {@render action('Zoom out', () => viewport.zoom(1 / ZOOM_STEP), viewport.canZoomOut)}
</div>
<div class="buttons">
  {@render action('Swap wall and floor', () => draft.edit(swapWallAndFloor(draft.grid)))}
  {@render action('Clear', () => draft.edit(cleared(draft.grid)))}
</div>
<p class="fault" role="status">{draft.fault ?? analysis?.advice}</p>
<label class="row">
  <input type="checkbox" bind:checked={viewport.showsRoute} /> Show the best route
</label>
<div class="row">
  <label class="row"><input type="checkbox" bind:checked={viewport.showsHeat} /> Heat map</label>
  {#if viewport.showsHeat && analysis?.heat}
    <span class="legend muted">
      0
      <span
        class="ramp"
        style:--light={HEAT_COLOURS.light.join()}
        style:--dark={HEAT_COLOURS.dark.join()}
      ></span>
      {formatCount(analysis.heat.most, 'step')}
    </span>
  {/if}
</div>
<p id="editor-keys" class="keys muted">
  Drag to paint, and pinch to zoom. On the drawing, the arrow keys move, <kbd>Space</kbd> paints,
  <kbd>Shift</kbd> with an arrow draws a line, <kbd>1</kbd> to <kbd>5</kbd> choose the tool, and
  <kbd>+</kbd> and <kbd>-</kbd> zoom.
</p>

<style>
  .buttons {
    display: flex;
    gap: 0.4rem;
  }
  .buttons .button {
    flex: auto;
    padding: 0 0.3rem;
  }
  .fault {
    min-height: 1.5rem;
  }
  .legend {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.4rem;
    margin-left: 0.6rem;
    font-size: 0.9rem;
  }
  .ramp {
    flex: 1;
    height: 0.7rem;
    border-radius: 1rem;
    background: linear-gradient(to right, var(--light));
    forced-color-adjust: none;
  }
  .keys {
    font-size: 0.9rem;
  }
  @media (prefers-color-scheme: dark) {
    .ramp {
      background: linear-gradient(to right, var(--dark));
    }
  }
</style>
