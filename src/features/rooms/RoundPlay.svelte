<!-- A level of a round, as in any game, under a track that shows how far everyone is. -->
<script lang="ts">
  import type { RoomBody } from '../../client/room-api.ts';
  import { hueOf } from '../../engine/room/ids.ts';
  import type { Standing } from '../../engine/room/standings.ts';
  import type { RoomGame } from '../../games/labyrinth/kinds/room.ts';
  import type { Settings } from '../../games/labyrinth/play/settings.svelte.ts';
  import Level from '../../games/labyrinth/screens/Level.svelte';
  import NextSteps from '../../games/labyrinth/screens/NextSteps.svelte';
  import type { Host } from './host.svelte.ts';
  import type { LiveRoom } from './live-room.svelte.ts';
  import type { OwnRound } from './own-round.svelte.ts';
  import Rail from './Rail.svelte';
  import { formatTimeLeft, placeOf } from './words.ts';

  interface Props {
    live: LiveRoom;
    room: RoomBody;
    own: OwnRound;
    game: RoomGame;
    standing: Standing;
    settings: Settings;
    host?: Host;
  }

  const { live, room, own, game, standing, settings, host }: Props = $props();
  const { session } = $derived(own);

  const rivals = $derived(
    room.standings.flatMap(({ id, level, finished }) => {
      const seen = live.whereabouts[id];
      const isHere =
        id !== standing.id && !finished && level === game.level && seen?.level === level;
      return isHere && seen.at ? { id, ...seen.at } : [];
    }),
  );
</script>

{#snippet marks()}
  {#each rivals as { id, x, y } (id)}
    <circle class="rival" cx={x} cy={y} r="0.45" style:--hue={hueOf(id)} />
  {/each}
{/snippet}

<div class="round">
  <div class="track" role="group" aria-label="Round {room.round}">
    <span data-testid="place">
      {standing.points > 0 ? placeOf(standing, room) : `Round ${room.round}`}
    </span>
    <Rail
      settings={room.roundSettings ?? room.settings}
      players={room.standings}
      whereabouts={{ ...live.whereabouts, [standing.id]: own.whereabouts }}
      leadId={standing.id}
    />
    <span class={{ fault: live.secondsLeft <= 30 }}>
      Ends in {formatTimeLeft(live.secondsLeft)}
    </span>
  </div>
  <div class="level">
    {#key session.round}
      {#if session.kind}
        <Level {session} {game} kind={session.kind} {settings} {marks}>
          {#snippet leave()}
            {#if host}
              <button class="button quiet" onclick={() => host.endRound(room.round)}>
                End round
              </button>
            {/if}
          {/snippet}
          <NextSteps onnext={() => session.nextLevel()} />
        </Level>
      {/if}
    {/key}
  </div>
</div>

<style>
  .round,
  .level {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .round {
    grid-template-rows: auto minmax(0, 1fr);
  }
  .track {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.4rem;
    width: min(100% - 1.5rem, 64rem);
    margin: 0.3rem auto 0;
    font-size: clamp(0.85rem, 1.5vw, 1.05rem);
    font-weight: 650;
    line-height: 1;
  }
  .rival {
    fill: light-dark(oklch(0.5 0.14 var(--hue)), oklch(0.78 0.12 var(--hue)));
    fill-opacity: 0.75;
  }
</style>
