<script lang="ts">
  import { isForGame, isWithin } from '#client/input/keyboard.ts';

  interface Props {
    onnext: () => void;
    onend?: () => void;
    onagain?: () => void;
    showsRoute?: boolean;
  }

  const { onnext, onend, onagain, showsRoute = true }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.repeat || !isForGame(event)) return;
    if (isWithin(event, 'a, button')) return;
    event.preventDefault();
    onnext();
  }
</script>

<svelte:window {onkeydown} />

<div class="settling">
  {#if onend}<button class="button quiet" onclick={onend}>End game</button>{/if}
  {#if onagain}<button class="button quiet" onclick={onagain}>Try again</button>{/if}
  <button class="button primary" aria-keyshortcuts="Enter" onclick={onnext}> Next level </button>
</div>
<p class="muted">
  The next level's clock starts when you press <kbd>Enter</kbd>.
  {#if showsRoute}The thin green line is the best route.{/if}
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
