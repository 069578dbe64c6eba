<!-- A level of any kind of game, from the wait for its maze to its result. -->
<script lang="ts" generics="G extends Game">
  import { untrack, type Snippet } from 'svelte';
  import { drawForScreen } from '#engine/drawing/screen.ts';
  import { walkOn } from '#engine/play/course.ts';
  import { schemaCourse } from '#engine/tiles/course.ts';
  import { levelRules } from '#engine/tiles/levels.ts';
  import { fromSchemaObject } from '#engine/tiles/schema-object.ts';
  import { formatCount } from '#formats/words.ts';
  import type { Kind } from '../kinds/kind.ts';
  import Arena from '../board/Arena.svelte';
  import Controls from '../board/Controls.svelte';
  import Minimap from '../board/Minimap.svelte';
  import { Pilot } from '../board/pilot.svelte.ts';
  import Playfield from '../board/Playfield.svelte';
  import type { Settings } from '../board/settings.svelte.ts';
  import { ghostWay, isLarge, ratioOf } from '../board/view.ts';
  import { isOutOfTime, playedMs, playOf, type Game } from '../session/game.ts';
  import type { Session } from '../session/session.svelte.ts';
  import Gauges from './Gauges.svelte';
  import LargeMap from './LargeMap.svelte';
  import LevelColours from './LevelColours.svelte';
  import Notice from './Notice.svelte';
  import { mayLeaveLevel } from './questions.ts';
  import ResultCard from './ResultCard.svelte';

  interface Props {
    session: Session<G>;
    game: G;
    kind: Kind;
    settings: Settings;
    /** Offered when the referee can't be reached. */
    onunranked?: () => void;
    /** The button beside "Give up level". */
    leave?: Snippet;
    /** SVG to lay over the maze in play, in tiles. */
    marks?: Snippet;
    /** What to do next, shown under a result. */
    children: Snippet;
  }

  const { session, game, kind, settings, onunranked, leave, marks, children }: Props = $props();

  /** A maze that took longer than this to come has cost time worth a word. */
  const LATE_SECONDS = 2;

  const play = $derived(playOf(game));
  const isPlaying = $derived(game.phase.name === 'playing');
  const result = $derived(game.phase.name === 'result' ? game.results.at(-1) : undefined);
  const object = $derived((play ?? result)?.schema);
  const tiled = $derived(kind.tiled);
  const schema = $derived(object && (tiled ?? fromSchemaObject(object)));
  const course = $derived(schema && schemaCourse(schema));
  const pilot = $derived.by(() => {
    if (!course) return undefined;
    return new Pilot(course, {
      walk: untrack(
        () => play ?? { history: { done: [result?.trail ?? ''], undone: [] }, assisted: false },
      ),
      isPlaying: () => isPlaying && !isOutOfTime(game, Date.now()),
      onwalk: (walk) => session.noteWalk(walk),
      ondoor: () => session.endLevel('solved'),
    });
  });

  let isOnline = $state(true);
  let now = $state(Date.now());
  const seconds = $derived(Math.floor(playedMs(game, now) / 1000));
  const secondsLeft = $derived(
    game.timed ? Math.max(0, levelRules(game.level).allowedMs / 1000 - seconds) : undefined,
  );
  const clock = $derived(play?.clock);
  $effect(() => {
    if (!clock) return;
    let timer = setTimeout(function tick() {
      now = Date.now();
      if (isOutOfTime(game, now)) session.endLevel('timeout');
      else timer = setTimeout(tick, 1000 - (playedMs(game, now) % 1000));
    });
    return () => clearTimeout(timer);
  });

  const { trouble } = $derived(session.connection);
  const isRemote = $derived(kind.referee.isRemote);
  const isSteering = $derived(isPlaying && trouble?.kind !== 'refused');
  const shownAt = $derived(course && Date.now());
  const lateSeconds = $derived(
    shownAt && clock?.since ? Math.floor((clock.bankedMs + shownAt - clock.since) / 1000) : 0,
  );
  const goal = $derived.by(() => {
    if (!isRemote) return kind.ghost && ghostNote;
    if (trouble || !isOnline) return outageNote;
    return lateSeconds >= LATE_SECONDS && pilot?.pawn.steps === 0 ? lateNote : undefined;
  });

  async function giveUp(): Promise<void> {
    if (await mayLeaveLevel(session, 'giveUp')) session.endLevel('gave-up');
  }

  const showsRoute = $derived(result !== undefined && !kind.ghost);
  const rival = $derived(kind.ghost?.results[game.level - 1]);
  const rivalTrail = $derived(rival?.moves && course && walkOn(course, rival.moves));
  const ghost = $derived(
    rival && rivalTrail
      ? ghostWay(rivalTrail, rival.elapsedMs, 1000 * seconds, 1000 * (seconds + Number(isPlaying)))
      : undefined,
  );
  const span = $derived(course && settings.spanOn(course, !result));
  const label = $derived(
    `The maze${kind.lastLevel ? ` of level ${game.level}` : ''}, with ${formatCount(course?.doors.length ?? 0, 'door')}` +
      (showsRoute ? ', your trail and the best route' : ''),
  );
</script>

<svelte:window bind:online={isOnline} />

<!-- In the place of the goal it hides nothing, and moves nothing under the player's thumb. -->
{#snippet outageNote()}
  <span class="fault" role="alert">
    {isOnline ? 'No answer from the server' : 'You are offline'}. Play on, but the clock runs until
    your moves arrive.
  </span>
{/snippet}
{#snippet lateNote()}
  <span class="fault" role="alert">
    The server's clock had run for {lateSeconds} s when this maze came.
  </span>
{/snippet}
{#snippet ghostNote()}The dashed ring is <bdi>{kind.ghost?.name}</bdi>'s ghost.{/snippet}

<h1 class="visually-hidden">The labyrinth{kind.lastLevel ? `, level ${game.level}` : ''}</h1>
<LevelColours level={kind.lastLevel && game.level}>
  <Arena {pilot} {settings} {secondsLeft} ratio={course && !span ? ratioOf(course) : 1}>
    {#snippet gauges()}
      <Gauges {game} {kind} steps={pilot?.pawn.steps ?? 0} {seconds} {secondsLeft} />
    {/snippet}
    {#snippet stage()}
      {#if !pilot || !schema}
        <p class="waiting card muted">Waiting for level {game.level}…</p>
      {:else if result && isLarge(schema)}
        <div class="overview card">
          <LargeMap grid={schema} trail={result.trail} route={result.solution} {label} />
        </div>
      {:else}
        <Playfield
          {pilot}
          {label}
          {ghost}
          {marks}
          {span}
          draw={(area) => drawForScreen(schema, area)}
          route={showsRoute ? pilot.solution : undefined}
        >
          {#if span && isLarge(schema)}
            <Minimap course={pilot.course} trail={pilot.trail} {span}>
              <LargeMap
                grid={schema}
                route={pilot.showsSolution ? object?.solution : undefined}
                isFaint
                label="A map of the whole maze"
              />
            </Minimap>
          {/if}
        </Playfield>
      {/if}
    {/snippet}
    <div class="notice">
      <Notice
        {game}
        {now}
        {isOnline}
        trouble={isSteering ? undefined : trouble}
        onretry={() => session.play(game)}
        {onunranked}
      />
    </div>
    {#if pilot && isSteering}
      <Controls {pilot} {settings} hasHelp={kind.hasHelp} {goal}>
        <button class="button quiet" onclick={giveUp}> Give up level </button>
        {@render leave?.()}
      </Controls>
    {:else if result}
      <ResultCard {result} {rival} />
      {@render children()}
    {:else if !trouble && play}
      <p class="muted">Checking your route…</p>
    {/if}
  </Arena>
</LevelColours>

<style>
  .overview {
    padding: 2cqmin;
  }
  .overview,
  .waiting {
    display: grid;
    place-items: center;
    width: 100cqmin;
    height: 100cqmin;
  }
  .notice:not(:has(:global(p))) {
    position: absolute;
  }
</style>
