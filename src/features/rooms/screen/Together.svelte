<!-- A round as the class or its teams play it. It shows no one player's score. -->
<script lang="ts">
  import { formatNumber } from '#formats/words.ts';
  import type { RoomBody } from '#games/labyrinth/room/room-api.ts';
  import ClassGoal from '../ClassGoal.svelte';
  import { formatTimeLeft, teamName } from '../words.ts';

  /** `secondsLeft` is absent once the round is over. */
  const { room, title, secondsLeft }: { room: RoomBody; title: string; secondsLeft?: number } =
    $props();

  const { teams, progress } = $derived(room);
  const most = $derived(Math.max(1, ...(teams ?? []).map(({ points }) => points)));
</script>

<div class="together">
  <div class="head">
    <h1><bdi>{title}</bdi></h1>
    {#if progress}<p class="muted">{progress.finished} of {progress.ofPlayers} finished</p>{/if}
    {#if secondsLeft !== undefined && room.roundSettings?.scoring === 'speed'}
      <p role="timer">{formatTimeLeft(secondsLeft)} left</p>
    {/if}
  </div>
  {#if teams}
    <ol>
      {#each teams as { team, points } (team)}
        <li>
          <span>{teamName(team)}</span>
          <span class="bar" style:width="{(100 * points) / most}%"></span>
          <strong>{formatNumber(points)}</strong>
        </li>
      {/each}
    </ol>
  {:else}
    <div class="goal"><ClassGoal {room} /></div>
  {/if}
</div>

<style>
  .together,
  .goal {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 1.5em;
  }
  h1 {
    font-size: 2.8em;
  }
  p {
    font-size: 2em;
  }
  .goal {
    grid-template-rows: minmax(0, 1fr);
    font-size: 2.4em;
  }
  ol {
    display: grid;
    align-content: space-evenly;
    margin: 0;
    padding: 0;
    font-size: 2.6em;
  }
  li {
    display: grid;
    grid-template-columns: 4.5em minmax(0, 1fr) 3.5em;
    align-items: center;
  }
  .bar {
    min-width: 0.2em;
    height: 0.8em;
    border-radius: 0.4em;
    background: var(--accent);
    transition: width 0.8s;
  }
  strong {
    text-align: right;
  }
</style>
