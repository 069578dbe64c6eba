<script lang="ts">
  import { isForGame, isWithin } from '../../../client/input/keyboard.ts';
  import type { Game } from '../state/game.ts';
  import type { Session } from '../state/session.svelte.ts';

  const { session, game }: { session: Session; game: Game } = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.repeat || !isForGame(event)) return;
    if (isWithin(event, 'a, button')) return;
    event.preventDefault();
    session.nextLevel();
  }
</script>

<svelte:window {onkeydown} />

<div class="settling">
  <button class="button quiet" onclick={() => session.endGame()}>End game</button>
  {#if game.mode === 'practice'}
    <button class="button quiet" onclick={() => session.tryAgain()}>Try again</button>
  {/if}
  <button class="button primary" aria-keyshortcuts="Enter" onclick={() => session.nextLevel()}>
    Next level
  </button>
</div>
<p class="muted">
  The clock stands until you press <kbd>Enter</kbd>. The thin green line is the best route.
</p>

<style>
  div {
    display: flex;
    gap: 0.4rem;
  }
  .button {
    padding: 0 0.8rem;
    white-space: nowrap;
  }
  .primary {
    flex: 1;
  }
  p {
    display: var(--keys-display);
  }
</style>
