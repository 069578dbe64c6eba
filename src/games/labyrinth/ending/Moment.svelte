<!-- Marks a feat as it happens. It takes no input and holds nothing up: a key or a touch ends it. -->
<script lang="ts">
  import { bearingOfKey, isWithin } from '#client/input/keyboard.ts';
  import type { Series } from '../series/series.ts';
  import type { SavedGame } from '../session/saved-games.ts';
  import { featOf, type Feat } from './feats.ts';

  /** `known` is the game as it came from storage, whose feat has had its moment. */
  const { game, series, known }: { game: SavedGame; series: Series; known?: SavedGame } = $props();

  const SHOWN_MS = { perfect: 1500, best: 1800, finished: 2400, first: 2800 };
  /** A star, a rising arrow, a flag and a crown, each in a box of 24. */
  const EMBLEMS = {
    perfect: 'M12 2l3 6.6 7 .8-5.2 4.8 1.5 7L12 17.6l-6.3 3.6 1.5-7L2 9.4l7-.8z',
    best: 'M12 2l9 10h-5.5v10h-7V12H3z',
    finished: 'M4 2h2v1.5h15l-4 5 4 5H6V22H4z',
    first: 'M2 6l5.5 5L12 3l4.5 8L22 6l-2 12H4zM4 19.5h16V22H4z',
  };
  const RAYS = 12;

  const keyOf = (feat?: Feat): string | undefined => feat && `${feat.name} ${feat.detail}`;
  const feat = $derived(featOf(game, series.lastLevel));
  const key = $derived(keyOf(feat));
  let dismissed = $state<string>();
  const isNews = $derived(key !== keyOf(known && featOf(known, series.lastLevel)));
  const name = $derived(isNews && key !== dismissed ? feat?.name : undefined);
  const dismiss = (): void => void (dismissed = key);

  $effect(() => {
    if (!name) return;
    const timer = setTimeout(dismiss, SHOWN_MS[name]);
    return () => clearTimeout(timer);
  });
</script>

<!-- A player at the door may well steer once too often, which is no wish to skip. -->
<svelte:window
  onkeydown={(event) => bearingOfKey(event) === undefined && dismiss()}
  onpointerdowncapture={(event) => isWithin(event, '[data-repeats]') || dismiss()}
/>

{#if feat && name}
  {#key name}
    <!-- The result under it says the same to a screen reader. -->
    <div class={['moment card', name]} aria-hidden="true" data-testid="moment">
      <svg viewBox="-24 -24 48 48">
        <g class="rays">
          {#each { length: RAYS }, ray (ray)}
            <path d="M0-17v-5" transform="rotate({(360 * ray) / RAYS})" />
          {/each}
        </g>
        <g class="emblem"><path d={EMBLEMS[name]} transform="translate(-12 -12)" /></g>
      </svg>
      <strong>{feat.title}</strong>
      <span>{feat.detail}</span>
    </div>
  {/key}
{/if}

<style>
  .moment {
    --colour: var(--good);
    position: fixed;
    z-index: 2;
    inset: 3.4rem 0 auto;
    display: grid;
    grid-template-columns: 4rem auto;
    align-content: center;
    column-gap: 0.75rem;
    width: fit-content;
    margin-inline: auto;
    padding: 0.5rem 1.4rem 0.5rem 0.7rem;
    border: 2px solid var(--colour);
    pointer-events: none;
    animation: arrive 0.35s cubic-bezier(0.2, 1.4, 0.5, 1);
  }
  .best {
    --colour: var(--accent-text);
  }
  .first {
    --colour: #b8860b;
  }
  /* A game's end has the middle of the screen; a level's leaves the route in view. */
  .finished,
  .first {
    top: 24dvh;
    grid-template-columns: auto;
    justify-items: center;
    padding: 1.25rem 2.25rem 1.5rem;
    box-shadow: 0 0 0 100vmax color-mix(in srgb, var(--paper) 60%, transparent);
  }
  svg {
    grid-row: span 2;
    width: 4rem;
    fill: var(--colour);
  }
  :is(.finished, .first) svg {
    width: 9rem;
  }
  strong {
    align-self: end;
    font: 640 1.7rem / 1.15 var(--display);
  }
  :is(.finished, .first) strong {
    font-size: 2.4rem;
  }
  .rays {
    stroke: var(--colour);
    stroke-width: 1.5;
    stroke-linecap: round;
    animation: burst 0.9s ease-out;
  }
  .emblem {
    animation: spin 0.7s ease-out;
  }
  .best .emblem,
  .finished .emblem {
    animation-name: rise;
  }
  .first .emblem {
    animation-name: crown;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.7;
    }
  }
  @keyframes burst {
    from {
      opacity: 0;
      scale: 0.3;
      rotate: -40deg;
    }
  }
  @keyframes spin {
    from {
      scale: 0.2;
      rotate: -144deg;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 14px;
    }
  }
  @keyframes crown {
    from {
      opacity: 0;
      translate: 0 -16px;
      rotate: 18deg;
    }
  }
</style>
