<!-- A level of a round, as in any game, under a track that shows how far everyone is. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { setPawnLook } from '#components/maze/pawn-look.ts';
  import { walkOn } from '#engine/play/course.ts';
  import { receive } from '#engine/play/receive.ts';
  import { hueOf } from '#engine/room/ids.ts';
  import { isRanked } from '#engine/room/settings.ts';
  import type { Standing } from '#engine/room/standings.ts';
  import { depthGauge, type Whereabouts } from '#engine/room/track.ts';
  import type { Dial } from '#games/labyrinth/board/dial.ts';
  import type { Settings } from '#games/labyrinth/board/settings.svelte.ts';
  import type { RoomBody } from '#games/labyrinth/room/room-api.ts';
  import type { RoomGame } from '#games/labyrinth/room/room-game.ts';
  import RefereedLevel from '#games/labyrinth/screens/RefereedLevel.svelte';
  import NextSteps from '#games/labyrinth/screens/NextSteps.svelte';
  import { movesOf, playOf } from '#games/labyrinth/session/game.ts';
  import ResultCard from '#games/labyrinth/screens/ResultCard.svelte';
  import CareResult from './CareResult.svelte';
  import type { Host } from './host/host.svelte.ts';
  import type { LiveRoom } from './live-room.svelte.ts';
  import type { OwnRound } from './own-round.svelte.ts';
  import PairPicture from './PairPicture.svelte';
  import Rail from './Rail.svelte';
  import { formatTimeLeft, LAST_SECONDS, placeOf } from './words.ts';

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

  const TICK_MS = 250;

  const { session } = $derived(own);
  const rules = $derived(room.roundSettings ?? room.settings);
  const pair = $derived(rules.marks === 'plain' ? undefined : rules.marks);
  setPawnLook(() => (pair ? pawn : undefined));

  const play = $derived(playOf(game));
  const result = $derived(game.results.at(-1));
  const { schema, maze } = $derived(play ?? result ?? { schema: undefined, maze: undefined });
  const puzzle = $derived((schema ?? maze) && receive({ schema, maze }));
  const alongAt = $derived(puzzle && depthGauge(puzzle.course, puzzle.bestSteps));
  const whereabouts = $derived.by(() => {
    const at = play && puzzle && walkOn(puzzle.course, movesOf(play)).at(-1);
    return (
      at && alongAt && { level: game.level, along: alongAt(at.spot), at: { x: at.x, y: at.y } }
    );
  });

  onMount(() => {
    let [sent, sentAt] = [undefined as Whereabouts | undefined, 0];
    const timer = setInterval(() => {
      const isDue = Date.now() - sentAt >= (room.progressEveryMs ?? Infinity);
      if (!isDue || !whereabouts?.along || whereabouts === sent) return;
      const at = rules.showRivals ? whereabouts.at : undefined;
      if (live.send({ type: 'progress', ...whereabouts, at }))
        [sent, sentAt] = [whereabouts, Date.now()];
    }, TICK_MS);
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

  /** The first level with no try, if there is one. */
  const untried = $derived(Math.max(...game.results.map(({ level }) => level)) + 1);
  const careDials = ({ steps }: { steps: number }): Dial[] => [
    { id: 'level', label: 'Level', value: String(game.level), suffix: `/${game.lastLevel}` },
    { id: 'steps', label: 'Steps', value: String(steps) },
  ];
</script>

{#snippet pawn()}
  <g transform="scale(.02) translate(-50 -50)"><PairPicture pair={rules.marks} role="start" /></g>
{/snippet}

{#snippet marks()}
  {const pitch = $derived(puzzle?.course.pitch ?? 1)}
  {#each pair && puzzle ? puzzle.course.doors : [] as { x, y }, index (index)}
    <g transform="translate({x} {y}) scale({pitch / 110}) translate(-50 -50)">
      <PairPicture pair={rules.marks} role="door" />
    </g>
  {/each}
  {#each rivals as { id, x, y } (id)}
    <circle class="rival" cx={x} cy={y} r={0.225 * pitch} style:--hue={hueOf(id)} />
  {/each}
{/snippet}

<div class="round">
  <div class="track" role="group" aria-label="Round {room.round}">
    <span data-testid="place">
      {standing.points > 0 && isRanked(rules) ? placeOf(standing, room) : `Round ${room.round}`}
    </span>
    <Rail
      settings={rules}
      players={isRanked(rules) ? room.standings : [standing]}
      whereabouts={{ ...live.whereabouts, [standing.id]: whereabouts }}
      leadId={standing.id}
    />
    {#if game.timed}
      <span class={{ fault: live.secondsLeft <= LAST_SECONDS }}>
        Ends in {formatTimeLeft(live.secondsLeft)}
      </span>
    {/if}
  </div>
  <div class="level">
    {#key session.round}
      {#if session.series}
        <RefereedLevel
          {session}
          {game}
          series={session.series}
          {settings}
          {marks}
          dials={game.timed ? undefined : careDials}
        >
          {#snippet verdict()}{#if result && game.timed}<ResultCard
                {result}
              />{:else if result}<CareResult {result} />{/if}{/snippet}
          {#snippet leave()}
            {#if host}
              <button class="button quiet" onclick={() => host.endRound(room.round)}>
                End round
              </button>
            {/if}
          {/snippet}
          {#if game.timed}
            <NextSteps onnext={() => session.nextLevel()} />
          {:else if result}
            <div class="row settling">
              <button
                class="button primary"
                onclick={() => (untried > game.lastLevel ? session.endGame() : own.play(untried))}
                {@attach (button) => button.focus()}
              >
                {untried > game.lastLevel ? 'Finish' : 'Next level'}
              </button>
              {#if room.mayTryAgain && result.steps !== result.bestSteps}
                <button class="button" onclick={() => own.play(result.level)}>Try again</button>
              {/if}
            </div>
          {/if}
        </RefereedLevel>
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
