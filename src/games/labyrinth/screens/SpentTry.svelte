<!-- Only the server knows of a try at Today's ten that was made on another device. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { readPlayer } from '#client/api.ts';
  import { knownPlayer } from '#client/player.ts';
  import { bestKnownTime } from '#client/server-time.ts';
  import { utcDate } from '#formats/calendar.ts';
  import { savedDailies } from '../session/daily.ts';

  let isSpent = $state(false);

  onMount(async () => {
    const player = knownPlayer();
    // A key that has been carried has a name.
    if (!player?.name || savedDailies(Date.now()).today) return;
    const answer = await readPlayer(player.key).catch(() => undefined);
    const tries = answer?.runs.filter(({ mode, ranked }) => mode === 'daily' && ranked) ?? [];
    isSpent = tries.length > 0 && tries[0].date === utcDate(await bestKnownTime());
  });
</script>

{#if isSpent}
  <p role="status">
    <strong>You have had your try at Today's ten.</strong> Another one is unranked.
  </p>
{/if}
