<script lang="ts">
  import { onMount } from 'svelte';
  import { forgetErasedRecords } from './erased-records.ts';
  import { formatDate, formatNumber } from '#formats/words.ts';
  import { deviceRecords } from '#games/labyrinth/session/device-records.ts';
  import { LEVELS } from '#engine/tiles/levels.ts';
  import { personalBests } from '#games/labyrinth/session/personal-bests.ts';

  const SHOWN_RECORDS = 10;
  const records = $derived(deviceRecords().slice(0, SHOWN_RECORDS));
  const bests = $derived(personalBests());
  const practice = $derived(
    [
      { text: 'All ten levels', points: bests.all },
      ...LEVELS.map(({ level }) => ({ text: `Level ${level}`, points: bests[level] })),
    ].filter(({ points }) => points),
  );

  onMount(forgetErasedRecords);
</script>

<section>
  <h2>On this device</h2>
  {#if records.length > 0}
    <table>
      <thead><tr><th scope="col">Saved games</th><th scope="col">Points</th></tr></thead>
      <tbody>
        {#each records as { id, points, daily, savedAt } (id)}
          <tr>
            <th scope="row">
              <a href="/runs/{id}">{formatDate(savedAt)}</a>
              {daily ? "Today's ten" : ''}
            </th>
            <td>{formatNumber(points)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if practice.length > 0}
    <table>
      <thead><tr><th scope="col">Practice bests</th><th scope="col">Points</th></tr></thead>
      <tbody>
        {#each practice as { text, points = 0 } (text)}
          <tr><th scope="row">{text}</th><td>{formatNumber(points)}</td></tr>
        {/each}
      </tbody>
    </table>
  {:else if records.length === 0}
    <p class="muted">Your saved games and practice bests will be listed here.</p>
  {/if}
  <p><a href="/player/">Switch player, move or erase your records</a></p>
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 0.9rem;
  }
  h2 {
    font-size: 1.3rem;
  }
</style>
