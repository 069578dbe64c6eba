<script lang="ts">
  import { SMALLEST_MOVER } from '#engine/pawnfall/chessboard.ts';
  import Chessboard from './Chessboard.svelte';
  import CommandLine from './CommandLine.svelte';
  import Controls from './Controls.svelte';
  import Gauges from './Gauges.svelte';
  import Log from './Log.svelte';
  import Reserve from './Reserve.svelte';
  import type { Session } from './session.svelte.ts';
  import { layoutName } from './words.ts';

  /** Everything that lies before the player, arranged for the shape of the screen. */
  interface Props {
    session: Session;
    onreserve: () => void;
    onread: () => void;
  }

  const { session, onreserve, onread }: Props = $props();
</script>

<div class="table">
  <div class="gauges">
    <div class="title">
      <h1>Pawnfall</h1>
      <span class="muted">{session.game ? layoutName(session.layout) : ''}</span>
    </div>
    <Gauges {session} />
  </div>
  <div class="stage">
    <button class="read button quiet" disabled={!session.game} onclick={onread}>
      Read out the board
    </button>
    <Chessboard {session} />
  </div>
  <div class="panel">
    <p role="status" data-testid="message">{session.message}</p>
    <Controls {session} {onreserve} />
    <CommandLine {session} />
    <p class="legend muted">
      A hollow pawn, under {SMALLEST_MOVER}, can hit a neighbour, but can't be blown off the board.
    </p>
    <p class="keys muted">
      On the board: arrows and <kbd>Enter</kbd> take a pawn, <kbd>N</kbd> <kbd>E</kbd> <kbd>S</kbd>
      <kbd>W</kbd> and <kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> set the wind, <kbd>T</kbd> throws.
    </p>
  </div>
  <div class="records">
    <div class="reserve">
      <h2 class="label">Reserve</h2>
      <div>
        {#if session.game}<Reserve {session} />{/if}
      </div>
    </div>
    <h2 class="label" id="log-title">Log of throws</h2>
    {#if session.landed.length > 0}
      <Log outcomes={session.landed} />
    {:else}
      <p class="muted">Each throw will be listed here, with its height, fall time and drift.</p>
    {/if}
  </div>
</div>

<style>
  /* A phone: board and controls fill the first screen, and the command line and the log follow. */
  .table {
    --board: max(16rem, min(100vw - 0.5rem, 100svh - 18.4rem));
    --dial-size: 9.25rem;
    --gauge-columns: 1.15fr 0.7fr 0.85fr 1.2fr 0.9fr 0.85fr;
    --gauge-size: 1.35rem;
    --measure-size: 1.02rem;
    --controls-direction: row-reverse;
    --reserve-button-display: inline-flex;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.3rem;
    padding: 0.35rem 0 1.5rem;
  }
  .gauges,
  .panel,
  .records {
    width: min(100% - 1.25rem, 34rem);
  }
  .title {
    position: absolute;
    clip-path: inset(50%);
  }
  h1 {
    font-size: 1.9rem;
  }
  .stage {
    position: relative;
    width: min(100%, var(--board));
  }
  .read {
    position: absolute;
    z-index: 1;
  }
  .read:not(:focus) {
    clip-path: inset(50%);
  }
  .panel {
    display: grid;
    align-content: start;
    gap: 0.3rem;
  }
  .panel :global(form) {
    margin: 0.75rem 0;
  }
  [role='status'] {
    min-height: 2.45rem;
    font-size: 0.95rem;
    line-height: 1.22;
    overflow-wrap: anywhere;
  }
  .legend {
    margin-bottom: 0.5rem;
    font-size: 0.9rem;
  }
  .keys,
  .reserve {
    display: none;
  }
  .reserve div {
    aspect-ratio: 1;
  }
  h2 {
    margin-bottom: 0.4rem;
    font-family: inherit;
  }

  /* Wider than tall: the board, and the rest in a column beside it. */
  @media (aspect-ratio >= 6/5) and (width >= 38rem) {
    .table {
      --board: min(100svh - 3.5rem, 100vw - 23.5rem);
      grid-template:
        'stage gauges' auto 'stage panel' auto 'stage records' 1fr / var(--board)
        21.5rem;
      justify-content: center;
      gap: 0.5rem 0.75rem;
      padding: 0.4rem 0;
    }
    .gauges,
    .panel,
    .records {
      width: 100%;
    }
    .stage {
      position: sticky;
      top: 0.4rem;
      grid-area: stage;
      align-self: start;
    }
  }

  /* A desk: the reserve and the log on one side, the controls on the other. */
  @media (aspect-ratio >= 6/5) and (width >= 78rem) and (height >= 37rem) {
    .table {
      --board: min(100svh - 5.25rem, 100vw - 42.5rem);
      --dial-size: clamp(9.25rem, 24svh, 12.5rem);
      --gauge-columns: repeat(3, 1fr);
      --gauge-size: 2.3rem;
      --measure-size: 1.3rem;
      --controls-direction: column;
      --reserve-button-display: none;
      grid-template:
        'records stage gauges' auto 'records stage panel' 1fr / 17rem var(--board)
        19rem;
      gap: 1rem 1.6rem;
      padding: 1.25rem 0;
    }
    .title {
      position: static;
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      margin-bottom: 0.75rem;
      padding-bottom: 0.4rem;
      border-bottom: 2px solid var(--ink);
      clip-path: none;
      font-size: 0.9rem;
    }
    [role='status'] {
      min-height: 4rem;
      font-size: 1.05rem;
    }
    .records {
      display: flex;
      flex-direction: column;
      grid-area: records;
      height: max(var(--board), 30rem);
    }
    .keys {
      display: block;
      font-size: 0.9rem;
    }
    .reserve {
      display: block;
      margin-bottom: 1.25rem;
    }
  }
</style>
