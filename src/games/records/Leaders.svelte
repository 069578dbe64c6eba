<script lang="ts">
  import { onMount } from 'svelte';
  import { Board } from './board.svelte.ts';
  import BoardTable from './BoardTable.svelte';

  const LEADER_COUNT = 5;
  const board = new Board('people', LEADER_COUNT);

  onMount(() => void board.loadMore());
</script>

<BoardTable {board} brief />
