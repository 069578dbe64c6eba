<script lang="ts">
  import { DIRECTIONS } from '#engine/pawnfall/fall.ts';
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();
</script>

<div class="dial">
  <fieldset aria-label="The wind blows towards">
    {#each DIRECTIONS as direction (direction)}
      <label class={direction}>
        <input
          type="radio"
          name="direction"
          aria-label={direction}
          checked={session.wind.direction === direction}
          onchange={() => session.aim({ direction })}
        />
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <path d="M15 8l5-5 5 5" />
          <text x="20" y="25.5">{direction[0].toUpperCase()}</text>
        </svg>
      </label>
    {/each}
  </fieldset>
  <button class={{ ready: session.held }} onclick={() => session.throw()}>Throw</button>
</div>

<style>
  .dial {
    position: relative;
    width: var(--dial-size);
    height: var(--dial-size);
    /* The turned square's corners would make the page scroll sideways. */
    overflow: clip;
    border-radius: 50%;
  }
  /* Four squares, turned by 45 degrees, make the quarters of the dial. */
  fieldset {
    display: grid;
    grid-template: 'north east' 1fr 'west south' 1fr / 1fr 1fr;
    gap: 2px;
    height: 100%;
    overflow: hidden;
    border: 1.5px solid var(--ink);
    border-radius: 50%;
    background: var(--rule);
    rotate: 45deg;
  }
  label {
    position: relative;
    background: var(--card);
  }
  input {
    position: absolute;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    cursor: pointer;
    opacity: 0;
  }
  svg {
    position: absolute;
    top: var(--top, 23%);
    left: var(--left, 23%);
    width: 56%;
    rotate: -45deg;
  }
  .north {
    grid-area: north;
  }
  .east {
    --left: 21%;
    --turn: 90deg;
    grid-area: east;
  }
  .south {
    --top: 21%;
    --left: 21%;
    --turn: 180deg;
    grid-area: south;
  }
  .west {
    --top: 21%;
    --turn: 270deg;
    grid-area: west;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
    transform-origin: center;
    rotate: var(--turn, 0deg);
  }
  text {
    fill: currentColor;
    font-size: 16px;
    font-weight: 700;
    text-anchor: middle;
  }
  label:has(:checked) {
    background: var(--ink);
    color: var(--card);
    forced-color-adjust: none;
  }
  .dial:has(input:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  button {
    position: absolute;
    inset: 29%;
    padding: 0;
    border: 1.5px solid var(--ink);
    border-radius: 50%;
    background: var(--wash);
    box-shadow: 0 0 0 3px var(--card);
    color: var(--muted);
    font-size: calc(var(--dial-size) / 9.5);
    font-weight: 700;
    outline-offset: -6px;
  }
  button.ready {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--card);
    outline-color: var(--card);
  }
</style>
