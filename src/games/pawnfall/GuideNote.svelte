<script lang="ts">
  import { MIN_LAYOUT } from '#engine/pawnfall/chessboard.ts';
  import { GUIDE_STEPS } from './guide.ts';
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();
  const step = $derived(session.flight.outcome ? undefined : session.guideStep);
</script>

<div class="place" aria-live="polite">
  {#if step}
    <div class="note card">
      <span class="label">
        Guided game · {GUIDE_STEPS.indexOf(step) + 1} of {GUIDE_STEPS.length}
      </span>
      <p>{session.held === step.move.pawn ? step.throw : step.take}</p>
      <button onclick={() => session.openRandom(MIN_LAYOUT)}>Skip the guide</button>
    </div>
  {/if}
</div>

<style>
  .place {
    position: absolute;
    inset: auto 8% 8%;
  }
  /* It must not hide the square that the keyboard is on. */
  :global(.squares:has([role='row']:nth-child(n + 6) :focus-visible)) + .place {
    inset: 8% 8% auto;
  }
  .note {
    display: grid;
    grid-template: auto auto / 1fr auto;
    align-items: center;
    padding: clamp(0.45rem, 2.4cqi, 1.2rem) clamp(0.75rem, 3cqi, 1.5rem) clamp(0.7rem, 3cqi, 1.5rem);
    border: 1.5px solid var(--ink);
  }
  p {
    grid-area: 2 / 1 / auto / -1;
    font: 550 clamp(0.95rem, 3.2cqi, 1.45rem) / 1.28 var(--display);
  }
  button {
    min-height: 2.75rem;
    margin-block: -0.425rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent-text);
    font-size: 0.9rem;
    text-decoration: underline;
    text-underline-offset: 0.18em;
  }
</style>
