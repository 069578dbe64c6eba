<!-- The race. It shows no maze, since the players can see this screen too. -->
<script lang="ts">
  import type { RoomBody } from '#games/labyrinth/room/room-api.ts';
  import type { Standing } from '#engine/room/standings.ts';
  import { formatNumber } from '#formats/words.ts';
  import type { LiveRoom } from '../live-room.svelte.ts';
  import Rail from '../Rail.svelte';
  import { formatTimeLeft, LAST_SECONDS, rulesOf } from '../words.ts';
  import Columns from './Columns.svelte';

  const { live, room }: { live: LiveRoom; room: RoomBody } = $props();
  const MOST = { rows: 20, columns: 4 };
  const { round, standings } = $derived(room);
  const settings = $derived(room.roundSettings ?? room.settings);
  const finished = $derived(standings.filter((player) => player.finished).length);
  const longestName = $derived(Math.max(...standings.map(({ name }) => name.length)));
</script>

{#snippet lane(player: Standing)}
  <span class="rank">{player.points > 0 ? player.rank : ''}</span>
  <bdi style:width="min({1 + 0.55 * longestName}em, 36%)">{player.name}</bdi>
  <div class="rail">
    <Rail {settings} players={[player]} whereabouts={live.whereabouts} leadId={player.id} />
  </div>
  <span class={['level', { finished: player.finished }]}>
    {player.finished ? 'Done' : player.status === 'partly' ? `Level ${player.level}` : 'Not yet'}
  </span>
  <strong>{formatNumber(player.points)}</strong>
{/snippet}

<div class="race">
  <div class="head">
    <h1>Round {round}</h1>
    <p class="muted">
      {rulesOf(settings)} · {finished} of {standings.length} finished
    </p>
    <p class={['clock', { fault: live.secondsLeft <= LAST_SECONDS }]} role="timer">
      {formatTimeLeft(live.secondsLeft)} <small>left</small>
    </p>
  </div>
  <Columns
    isSpread
    rows={standings}
    most={MOST}
    largest={3}
    ofWidth={standings.length > MOST.rows ? 1 / 21 : 1 / 32}
    row={lane}
  />
</div>

<style>
  .race {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4em;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 1.5em;
  }
  h1 {
    font-size: 2.8em;
  }
  .muted {
    font-size: 1.5em;
  }
  .clock {
    margin-left: auto;
    font-size: 3.4em;
    font-weight: 750;
    line-height: 1;
  }
  small {
    font-size: 0.45em;
    font-weight: 400;
  }
  .rank {
    width: 1.2em;
    color: var(--muted);
    text-align: right;
  }
  .rail {
    flex: 1;
  }
  .level {
    width: 3.5em;
    color: var(--muted);
    font-size: 0.75em;
  }
  .finished {
    color: var(--good);
    font-weight: 700;
  }
  strong {
    width: 2.4em;
    text-align: right;
  }
</style>
