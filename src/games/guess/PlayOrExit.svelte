<script lang="ts">
  import { onMount } from 'svelte';
  import { isForGame, shortcutOf } from '#client/input/keyboard.ts';

  interface Props {
    disabled: boolean;
    hasKeys: boolean;
    /** Whether the question comes again after a round, and so takes over the focus. */
    isAgain: boolean;
    onplay: () => void;
    /** Absent once the player has exited. */
    onexit?: () => void;
    onfault: (fault: string) => void;
  }

  const { disabled, hasKeys, isAgain, onplay, onexit, onfault }: Props = $props();
  let question: HTMLElement;

  function onkeydown(event: KeyboardEvent): void {
    if (disabled || !hasKeys || !isForGame(event) || !/^[\p{L}\p{N}]$/u.test(event.key)) return;
    event.preventDefault();
    const key = shortcutOf(event);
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
    {isAgain ? 'Another round?' : 'Ready?'}
    {#if hasKeys}
      <span>
        Press <kbd>P</kbd> to play{#if onexit}, or <kbd>E</kbd> to exit{/if}.
      </span>
    {/if}
  </p>
  <div class="row">
    <button
      class="button primary large"
      aria-keyshortcuts={hasKeys ? 'P' : undefined}
      {disabled}
      onclick={onplay}
    >
      Play
    </button>
    {#if onexit}
      <button
        class="button large"
        aria-keyshortcuts={hasKeys ? 'E' : undefined}
        {disabled}
        onclick={onexit}
      >
        Exit
      </button>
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
  @media (pointer: coarse) {
    span {
      display: none;
    }
  }
</style>
