<script lang="ts">
  import { BEARINGS, isSlanted, type Bearing } from '#engine/play/course.ts';
  import { directionName } from './narration.ts';

  interface Props {
    hasSlants: boolean;
    onpress: (bearing: Bearing) => void;
    onrelease: (bearing: Bearing) => void;
  }

  const { hasSlants, onpress, onrelease }: Props = $props();
  const directions = $derived(BEARINGS.filter((bearing) => hasSlants || !isSlanted(bearing)));

  /** A click with no pointer behind it comes from a keyboard or a screen reader. */
  function tapIfPointerless(event: MouseEvent, bearing: Bearing): void {
    if (event.detail !== 0) return;
    onpress(bearing);
    onrelease(bearing);
  }
</script>

<div role="group" aria-label="Direction pad" data-repeats>
  {#each directions as bearing (bearing)}
    {const name = $derived(directionName(bearing))}
    <button
      class={{ slanted: isSlanted(bearing) }}
      style:grid-area="at{bearing}"
      aria-label={name[0].toUpperCase() + name.slice(1)}
      onpointerdown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        onpress(bearing);
      }}
      onlostpointercapture={() => onrelease(bearing)}
      onclick={(event) => tapIfPointerless(event, bearing)}
      oncontextmenu={(event) => event.preventDefault()}
    >
      <svg viewBox="-12 -12 24 24" aria-hidden="true">
        <path d="M-7 3.5 0-3.5l7 7" transform="rotate({bearing})" />
      </svg>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: 'at315 at0 at45' 1fr 'at270 . at90' 1fr 'at225 at180 at135' 1fr / 1fr 1fr 1fr;
    width: var(--pad-size);
    height: var(--pad-size);
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  button {
    display: grid;
    place-items: center;
    padding: 0;
    border: 1.5px solid var(--ink);
    border-radius: 12px;
    background: var(--card);
    touch-action: none;
    -webkit-tap-highlight-color: transparent;
  }
  button:active {
    background: var(--ink);
    color: var(--card);
  }
  svg {
    width: 1.6rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .slanted {
    margin: 3px;
    border-color: var(--muted);
    border-radius: 50%;
  }
</style>
