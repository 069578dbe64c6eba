<!-- What is holding up the server's answer, what that costs, and what can be done about it. -->
<script lang="ts">
  import type { Trouble } from '../session/connection.svelte.ts';
  import type { Game } from '../session/game.ts';
  import { waitCost } from './wait-cost.ts';
  import { GONE_WORDS } from './words.ts';

  interface Props {
    game: Game;
    now: number;
    isOnline: boolean;
    trouble?: Trouble;
    onretry: () => void;
    onunranked?: () => void;
    costOf?: typeof waitCost;
  }

  const { game, now, isOnline, trouble, onretry, onunranked, costOf = waitCost }: Props = $props();

  const hasBegun = $derived(game.phase.name !== 'starting' || game.results.length > 0);
  const refusal = $derived(trouble?.kind === 'refused' ? trouble : undefined);
  const isGone = $derived(refusal?.code === 'run_not_found');

  const isStartingOffline = $derived(!isOnline && !hasBegun && onunranked !== undefined);
  const showsCost = $derived(!isStartingOffline && (!refusal || game.phase.name === 'finishing'));

  const message = $derived.by(() => {
    if (isGone) return GONE_WORDS;
    if (refusal)
      return `The server can't ${hasBegun ? 'go on with' : 'start'} this game. ${refusal.detail}`;
    if (isStartingOffline) return 'You are offline. You can play all ten levels unranked.';
    return `The server ${trouble?.kind === 'retrying' ? "isn't" : "still isn't"} answering. Trying again…`;
  });
</script>

<div role="status">
  {#if trouble}
    <div class="notice card">
      <p>
        {message}
        <!-- It changes every second, which a screen reader should not call out. -->
        {#if showsCost && !isGone}<span aria-live="off">{costOf(game, now)}</span>{/if}
      </p>
      <div class="row">
        {#if refusal && !isGone}<button class="button" onclick={onretry}>Try again</button>{/if}
        <!-- With nothing at stake yet, there is no reason to wait for the network. -->
        {#if onunranked && (trouble.kind !== 'retrying' || !hasBegun)}
          <button class="button primary" onclick={onunranked}>
            {hasBegun ? 'Continue unranked' : 'Play unranked'}
          </button>
        {/if}
      </div>
    </div>
  {/if}
</div>

<style>
  .notice {
    padding: 0.6rem 0.9rem;
    border-color: var(--accent);
    font-weight: 550;
    line-height: 1.3;
  }
  .button {
    flex: auto;
    margin-top: 0.6rem;
    padding-inline: 0.6rem;
  }
</style>
