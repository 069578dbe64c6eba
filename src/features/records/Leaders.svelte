<script lang="ts">
  import { onMount } from 'svelte';
  import type { BoardChoice } from '#client/api.ts';
  import { Board } from './board.svelte.ts';
  import BoardTable from './BoardTable.svelte';
  import Tabs from '#components/ui/Tabs.svelte';

  const LEADER_COUNT = 5;
  const boardOf = (board: BoardChoice['board']): Board =>
    new Board({ board, division: 'people' }, LEADER_COUNT);

  let board = $state.raw(boardOf('today'));
  let isReady = $state(false);

  function show(name: BoardChoice['board']): Promise<void> {
    board = boardOf(name);
    return board.loadMore();
  }

  onMount(async () => {
    await board.loadMore();
    // Early in the day nobody may have played yet.
    if (board.status === 'ready' && board.total === 0) await show('all');
    isReady = true;
  });
</script>

<div>
  <Tabs
    label="Board"
    options={[
      ['today', "Today's Daily"],
      ['week', 'This week'],
      ['all', 'All time'],
    ]}
    value={board.choice.board}
    disabled={!isReady}
    onchange={show}
  />
  <BoardTable {board} brief hasReplay={() => board.choice.board !== 'today'} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }
</style>
