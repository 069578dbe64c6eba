<script lang="ts">
  import { onMount } from 'svelte';
  import KeepReminder from '#components/ui/KeepReminder.svelte';
  import { savedProgress } from './progress/progress.ts';

  /** Games and stages. Fewer are soon played again. */
  const WORTH_KEEPING = 3;
  let count = $state(0);

  onMount(() => {
    const { games, stages } = savedProgress();
    count = games.length + Object.keys(stages).length;
  });
</script>

{#if count >= WORTH_KEEPING}
  <KeepReminder>
    <a href="/player/#players">Save your progress to a file, and copy your key.</a>
  </KeepReminder>
{/if}
