<script lang="ts">
  import type { Trouble } from '../state/connection.svelte.ts';
  import type { Game } from '../state/game.ts';

  interface Props {
    game: Game;
    trouble?: Trouble;
    onunranked?: () => void;
  }

  const { game, trouble, onunranked }: Props = $props();
  let isOnline = $state(true);

  const phase = $derived(game.phase.name);
  const hasBegun = $derived(phase !== 'starting' || game.results.length > 0);

  /** With nothing at stake yet, there is no reason to wait for the network. */
  const isStartingOffline = $derived(!isOnline && !hasBegun && onunranked !== undefined);

  const message = $derived.by(() => {
    if (!trouble) return '';
    if (trouble.kind === 'refused')
      return `The server can't ${hasBegun ? 'go on with' : 'start'} this game. ${trouble.detail}`;
    if (isStartingOffline) return 'You are offline. You can play all ten levels unranked.';
    const kept = hasBegun ? ` Your ${phase === 'starting' ? 'points' : 'moves'} are kept.` : '';
    return `The server ${trouble.kind === 'retrying' ? "isn't" : "still isn't"} answering. Trying again…${kept}`;
  });
</script>

<svelte:window bind:online={isOnline} />

<div role="status">
  {#if message}
    <div class="notice card">
      <p>{message}</p>
      {#if onunranked && trouble && (trouble.kind !== 'retrying' || isStartingOffline)}
        <button class="button primary" onclick={onunranked}>
          {hasBegun ? 'Continue unranked' : 'Play unranked'}
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .notice {
    display: grid;
    gap: 0.6rem;
    padding: 0.6rem 0.9rem;
    border-color: var(--accent);
    font-weight: 550;
    line-height: 1.3;
  }
</style>
