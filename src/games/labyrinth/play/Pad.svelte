<script lang="ts">
  import { MOVES, type Move } from '../../../engine/labyrinth/moves.ts';

  interface Props {
    onpress: (move: Move) => void;
    onrelease: (move: Move) => void;
  }

  const { onpress, onrelease }: Props = $props();
  const NAMES: Record<Move, string> = { U: 'Up', D: 'Down', L: 'Left', R: 'Right' };

  /** A click with no pointer behind it comes from a keyboard or a screen reader. */
  function tapIfPointerless(event: MouseEvent, move: Move): void {
    if (event.detail !== 0) return;
    onpress(move);
    onrelease(move);
  }
</script>

<div role="group" aria-label="Direction pad" data-repeats>
  {#each MOVES as move (move)}
    <button
      class={move}
      aria-label={NAMES[move]}
      onpointerdown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        onpress(move);
      }}
      onlostpointercapture={() => onrelease(move)}
      onclick={(event) => tapIfPointerless(event, move)}
      oncontextmenu={(event) => event.preventDefault()}
    >
      <svg viewBox="-12 -12 24 24" aria-hidden="true"><path d="M-7 3.5 0-3.5l7 7" /></svg>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template: '. U .' 1fr 'L . R' 1fr '. D .' 1fr / 1fr 1fr 1fr;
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
    border-radius: 16px 16px 8px 8px;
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
  .U {
    grid-area: U;
  }
  .R {
    grid-area: R;
    rotate: 90deg;
  }
  .D {
    grid-area: D;
    rotate: 180deg;
  }
  .L {
    grid-area: L;
    rotate: 270deg;
  }
</style>
