<!-- A level of a round, as in any game, under a track that shows how far everyone is. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { RoomBody } from '#client/room-api.ts';
  import { trailOf } from '#engine/tiles/moves.ts';
  import { fromSchemaObject } from '#engine/tiles/schema-object.ts';
  import { hueOf } from '#engine/room/ids.ts';
  import { progressEveryMs } from '#engine/room/live.ts';
  import type { Standing } from '#engine/room/standings.ts';
  import { depthGauge, type Whereabouts } from '#engine/room/track.ts';
  import type { RoomGame } from '#games/labyrinth/series/room.ts';
  import type { Settings } from '#games/labyrinth/board/settings.svelte.ts';
  import Level from '#games/labyrinth/screens/Level.svelte';
  import NextSteps from '#games/labyrinth/screens/NextSteps.svelte';
  import { movesOf, playOf } from '#games/labyrinth/session/game.ts';
  import type { Session } from '#games/labyrinth/session/session.svelte.ts';
  import type { Host } from './host.svelte.ts';
  import type { LiveRoom } from './live-room.svelte.ts';
  import Rail from './Rail.svelte';
  import { formatTimeLeft, LAST_SECONDS, placeOf } from './words.ts';

  interface Props {
    live: LiveRoom;
    room: RoomBody;
    session: Session<RoomGame>;
    game: RoomGame;
    standing: Standing;
    settings: Settings;
    host?: Host;
  }

  const { live, room, session, game, standing, settings, host }: Props = $props();

  const play = $derived(playOf(game));
  const schema = $derived(play?.schema);
  const alongAt = $derived(schema && depthGauge(fromSchemaObject(schema), schema.bestSteps));
  const own = $derived.by(() => {
    const at = play && schema && trailOf(schema.start, movesOf(play)).at(-1);
    return at && alongAt && { level: game.level, along: alongAt(at), at };
  });

  onMount(() => {
    let sent: Whereabouts | undefined;
    const timer = setInterval(() => {
      if (!own || own === sent) return;
      const at = room.roundSettings?.showRivals ? own.at : undefined;
      if (live.send({ type: 'progress', ...own, at })) sent = own;
    }, progressEveryMs(room.standings.length));
    return () => clearInterval(timer);
  });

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
      whereabouts={{ ...live.whereabouts, [standing.id]: own }}
      leadId={standing.id}
    />
    <span class={{ fault: live.secondsLeft <= LAST_SECONDS }}>
      Ends in {formatTimeLeft(live.secondsLeft)}
    </span>
  </div>
  <div class="level">
    {#key session.round}
      {#if session.series}
        <Level {session} {game} series={session.series} {settings} {marks}>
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
