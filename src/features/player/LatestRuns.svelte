<script lang="ts">
  import { readPlayer, type PlayerBody } from '#client/api.ts';
  import { knownPlayer, renamePlayer } from '#client/player.ts';
  import { formatDate, formatNumber } from '#formats/words.ts';
  import { overParOf } from '#engine/daily/score.ts';
  import { markOf } from '#games/labyrinth/daily/words.ts';
  import Places from './Places.svelte';
  import { logServerRuns } from './progress/earlier-games.ts';

  const { playerKey }: { playerKey: string } = $props();

  const MODE_NAMES = { tournament: 'Ranked', daily: "Today's ten", today: 'Daily' };

  async function read(key: string): Promise<PlayerBody> {
    const player = await readPlayer(key);
    logServerRuns(player.runs);
    // The name may have been changed on another device.
    const name = player.runs.find((run) => run.name)?.name;
    if (name && name !== knownPlayer()?.name) renamePlayer(name);
    return player;
  }

  let answer = $derived(read(playerKey));
</script>

<section>
  <h2>Your latest ranked games</h2>
  {#await answer}
    <p class="muted" role="status">Loading…</p>
  {:then { places, runs }}
    <Places {places} />
    {#if runs.length === 0}
      <p class="muted">The server has none. <a href="/labyrinth/?play">Play a game</a></p>
    {:else}
      <table>
        <thead>
          <tr>
            <th scope="col">Date</th>
            <th scope="col" class="text">Game</th>
            <th scope="col">Levels</th>
            <th scope="col">Points</th>
          </tr>
        </thead>
        <tbody>
          {#each runs as { id, mode, date, state, points, levels } (id)}
            <tr>
              <th scope="row">{formatDate(date)}</th>
              <td class="text">
                {#if state === 'recorded'}
                  <a href="/runs/{id}">{MODE_NAMES[mode]}</a>
                {:else}
                  <span class="muted">Not saved</span>
                {/if}
              </td>
              <td>{levels}</td>
              <td>
                <strong>
                  {mode === 'today' && levels > 0
                    ? markOf(overParOf(points))
                    : formatNumber(points)}
                </strong>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {:catch}
    <p class="row" role="alert">
      Your games could not be loaded.
      <button class="button" onclick={() => (answer = read(playerKey))}>Try again</button>
    </p>
  {/await}
</section>
