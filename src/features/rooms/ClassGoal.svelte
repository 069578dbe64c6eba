<!-- The whole class's progress, as a picture that fills as doors are reached. It names nobody. -->
<script lang="ts">
  import { formatNumber } from '#formats/words.ts';
  import type { RoomBody } from '#games/labyrinth/room/room-api.ts';
  import PairPicture from './PairPicture.svelte';

  const { room }: { room: RoomBody } = $props();

  const { marks } = $derived(room.roundSettings ?? room.settings);
  const pair = $derived(marks === 'plain' ? 'rocket' : marks);
  const { doors, ofDoors } = $derived(room.progress ?? { doors: 0, ofDoors: 0 });
</script>

<figure>
  <div aria-hidden="true">
    <svg class="empty" viewBox="0 0 100 100"><PairPicture {pair} role="start" /></svg>
    <svg viewBox="0 0 100 100" style:--left="{100 - (100 * doors) / (ofDoors || 1)}%">
      <PairPicture {pair} role="start" />
    </svg>
  </div>
  <figcaption data-testid="goal">
    {doors > 0 && doors === ofDoors
      ? `Every door reached: all ${formatNumber(doors)}!`
      : `Doors reached together: ${formatNumber(doors)} of ${formatNumber(ofDoors)}`}
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4em;
    min-height: 0;
    margin: 0;
    font-weight: 650;
    text-align: center;
  }
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  svg {
    grid-area: 1 / 1;
    width: 100%;
    height: 100%;
    clip-path: inset(var(--left, 0) 0 0 0);
    transition: clip-path 0.8s;
  }
  .empty {
    opacity: 0.2;
    filter: grayscale(1);
  }
</style>
