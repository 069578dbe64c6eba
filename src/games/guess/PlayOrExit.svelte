<script lang="ts">
  import { onMount } from 'svelte';
  import { isForGame } from '../../client/input/keyboard.ts';

  interface Props {
    disabled: boolean;
    /** Whether the question comes again after a round, and so takes over the focus. */
    isAgain: boolean;
    onplay: () => void;
    /** Absent once the player has exited. */
    onexit?: () => void;
    onfault: (fault: string) => void;
  }

  const { disabled, isAgain, onplay, onexit, onfault }: Props = $props();
  let question: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    if (disabled || !isForGame(event) || !/^[\p{L}\p{N}]$/u.test(event.key)) return;
    event.preventDefault();
    const key = event.key.toLowerCase();
    if (key === 'p') onplay();
    else if (key === 'e') onexit?.();
    else onfault(onexit ? 'Press P to play or E to exit.' : 'Press P to play.');
  }

  onMount(() => {
    if (isAgain) question.focus({ preventScroll: true });
  });
</script>

<svelte:window {onkeydown} />

<div>
  <p bind:this={question} tabindex="-1">
    Press <kbd>P</kbd> to play{isAgain ? ' again' : ''}{#if onexit}, or <kbd>E</kbd> to exit{/if}.
  </p>
  <div class="row">
    <button class="button primary large" aria-keyshortcuts="P" {disabled} onclick={onplay}>
      Play
    </button>
    {#if onexit}
      <button class="button large" aria-keyshortcuts="E" {disabled} onclick={onexit}>Exit</button>
    {:else}
      <a class="button large" href="/#games">Other games</a>
    {/if}
  </div>
</div>

<style>
  div {
    justify-content: center;
    text-align: center;
  }
  p {
    margin-bottom: 0.75rem;
  }
  .button {
    min-width: 8.5rem;
  }
</style>
