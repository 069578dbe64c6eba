<script lang="ts">
  import { onMount } from 'svelte';
  import type { BoardChoice } from '../../client/api.ts';
  import { formatCount } from '../../client/format.ts';
  import { Board } from './board.svelte.ts';
  import BoardTable from './BoardTable.svelte';

  type Division = BoardChoice['division'];
  const PAGE_SIZE = 25;
  const DIVISIONS: { division: Division; text: string }[] = [
    { division: 'people', text: 'People' },
    { division: 'bots', text: 'Bots' },
  ];

  let board = $state.raw(new Board('people', PAGE_SIZE));
  let isReady = $state(false);

  function show(division: Division): void {
    board = new Board(division, PAGE_SIZE);
    void board.loadMore();
    history.replaceState(null, '', division === 'bots' ? '?division=bots' : location.pathname);
  }

  onMount(() => {
    show(new URLSearchParams(location.search).get('division') === 'bots' ? 'bots' : 'people');
    isReady = true;
  });
</script>

<div class="records">
  <div class="row" role="group" aria-label="Division">
    {#each DIVISIONS as { division, text } (division)}
      <button
        class="button quiet"
        disabled={!isReady}
        aria-pressed={board.division === division}
        onclick={() => show(division)}
      >
        {text}
      </button>
    {/each}
    {#if board.total > 0}<span class="muted">{formatCount(board.total, 'player')}</span>{/if}
  </div>
  <BoardTable {board} />
  {#if board.next && board.status !== 'failed'}
    <button class="button" onclick={() => board.status === 'ready' && board.loadMore()}>
      {board.status === 'loading' ? 'Loading…' : 'Show more'}
    </button>
  {/if}
</div>

<style>
  .records {
    display: grid;
    gap: 1rem;
  }
  span {
    margin-left: auto;
  }
</style>
