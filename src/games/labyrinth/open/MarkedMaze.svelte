<!-- The maze as it was read, on which the start and the doors are placed. -->
<script lang="ts">
  import { cameraOf, pointAt, WHOLE } from '#components/maze/canvas/camera.ts';
  import Canvas from '#components/maze/canvas/Canvas.svelte';
  import SchemaMap from '#components/maze/SchemaMap.svelte';
  import type { Position } from '#engine/tiles/schema.ts';
  import { positionFromText } from '#formats/read/marks.ts';
  import { floorNear, withMark, type Mark } from './choices.ts';
  import { paintOverlay, tilePointOf } from './paint-overlay.ts';
  import type { Read } from './read.worker.ts';
  import type { Reader } from './reader.svelte.ts';

  const { read, reader }: { read: Read; reader: Reader } = $props();

  /** In pixels. */
  const FINGER_RADIUS = 10;
  const MAX_LISTED_DOORS = 20;

  const { reading, check, solution } = $derived(read);
  const { grid, start, doors, picture } = $derived(reading);
  const label = $derived(
    `${picture ? 'The picture, with the grid that was found' : 'The maze as it was read'}${check ? ', and your route' : ''}`,
  );
  const file = $derived(picture && reader.content instanceof File ? reader.content : undefined);
  const image = $derived(file && createImageBitmap(file));
  let chosen = $state<Mark>();
  const mark = $derived(chosen ?? (start && doors.length === 0 ? 'door' : 'start'));

  function onclick(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const box = event.currentTarget.getBoundingClientRect();
    const camera = cameraOf(picture ?? grid, box, WHOLE);
    const point = pointAt(camera, { x: event.clientX - box.x, y: event.clientY - box.y });
    const tilePixels = (camera.scale * (picture ?? grid).width) / grid.width;
    const reach = Math.ceil(FINGER_RADIUS / tilePixels);
    const at = floorNear(grid, picture ? tilePointOf(picture, point) : point, reach);
    const isOnStart = at?.x === start?.x && at?.y === start?.y;
    if (!at || isOnStart) return;
    reader.place(withMark(reader.choices, mark, at));
  }

  const textOf = (positions: readonly Position[]): string =>
    positions.map(({ x, y }) => `${x},${y}`).join(' ');

  /** An empty field brings the file's own marks back. */
  function onchange(input: HTMLInputElement, kind: Mark): void {
    const parts = input.value
      .replace(/\s*,\s*/g, ',')
      .split(/[\s;]+/)
      .filter(Boolean);
    const positions = parts.flatMap((part) => positionFromText(part) ?? []);
    const isGood = positions.length === parts.length && (kind === 'door' || parts.length < 2);
    input.setCustomValidity(isGood ? '' : 'Write a position as x,y, such as 1,7.');
    if (!input.reportValidity()) return;
    const marks = kind === 'start' ? { start: positions.at(0) } : { doors: positions };
    reader.place(marks);
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (the fields below do the same) -->
<div class="picture" {onclick}>
  {#if picture}
    <div class="own-colours" role="img" aria-label={label}>
      {#await image then bitmap}
        {#if bitmap}
          <Canvas
            paint={(surface) => paintOverlay(surface, bitmap, picture, reading, check?.moves)}
          />
        {/if}
      {/await}
    </div>
  {:else}
    <SchemaMap
      grid={{ ...grid, start }}
      trail={check?.moves}
      route={check && !check.fault ? solution : undefined}
      {label}
    />
  {/if}
</div>
<fieldset>
  <legend class="label">A tap on the maze places</legend>
  {@render field(
    'start',
    'the start',
    'Start',
    [reader.choices.start ?? []].flat(),
    start ? [start] : [],
  )}
  {@render field('door', 'a door', 'Doors', reader.choices.doors ?? [], doors)}
</fieldset>

{#snippet field(
  kind: Mark,
  words: string,
  name: string,
  given: readonly Position[],
  found: Position[],
)}
  <label>
    <input type="radio" name="mark" checked={mark === kind} onchange={() => (chosen = kind)} />
    {words}
  </label>
  <input
    type="text"
    aria-label="{name}, as x,y"
    placeholder={textOf(found.slice(0, MAX_LISTED_DOORS)) || 'x,y'}
    value={textOf(given)}
    onchange={({ currentTarget }) => onchange(currentTarget, kind)}
  />
{/snippet}

<style>
  .picture {
    height: 12rem;
    cursor: crosshair;
  }
  .own-colours {
    position: relative;
    height: 100%;
  }
  fieldset {
    display: grid;
    grid-auto-flow: column;
    grid-template: auto auto / repeat(2, minmax(0, 1fr));
    gap: 0 0.6rem;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 2.25rem;
  }
  @media (width >= 40rem) {
    .picture {
      height: 18rem;
    }
  }
</style>
