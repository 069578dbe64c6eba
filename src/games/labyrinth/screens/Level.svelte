<!-- A level of any kind of game, from the wait for its maze to its result. -->
<script lang="ts" generics="G extends Game">
  import { untrack } from 'svelte';
  import { walkOn } from '#engine/play/course.ts';
  import { receive } from '#engine/play/receive.ts';
  import { formatCount } from '#formats/words.ts';
  import Later from '#components/ui/Later.svelte';
  import Arena from '../board/Arena.svelte';
  import Board from '../board/Board.svelte';
  import Controls from '../board/Controls.svelte';
  import Dials from '../board/Dials.svelte';
  import { Pilot } from '../board/pilot.svelte.ts';
  import { GHOST_TICK_MS, ghostWay, ratioOf } from '../board/view.ts';
  import { timesOf, trailOf } from '../race/walk-code.ts';
  import { allowedMsOf, isOutOfTime, playedMs, playOf, type Game } from '../session/game.ts';
  import type { LevelProps } from './level-props.ts';
  import LevelColours from './LevelColours.svelte';
  import { mayLeaveLevel } from './questions.ts';
  import { usualDials } from './usual-dials.ts';

  const { session, game, series, settings, canGiveUp = true, ...page }: LevelProps<G> = $props();

  /** A maze that took longer than this to come has cost time worth a word. */
  const LATE_SECONDS = 2;
  /** A player who has chosen to zoom still needs one look at all the doors. */
  const FIRST_LOOK_SECONDS = 2;

  const play = $derived(playOf(game));
  const isPlaying = $derived(game.phase.name === 'playing');
  const result = $derived(game.phase.name === 'result' ? game.results.at(-1) : undefined);

  // The game changes at every step, and these only with the level.
  const { schema, maze, weight } = $derived<Partial<NonNullable<typeof play>>>(
    play ?? result ?? {},
  );
  const own = $derived(series.puzzleAt?.(game.level));
  const puzzle = $derived(own ?? ((schema ?? maze) && receive({ schema, maze, weight })));
  const course = $derived(puzzle?.course);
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

  const rival = $derived(series.ghost?.results.at(game.level - 1));
  const rivalTrail = $derived(rival && trailOf(rival) && course && walkOn(course, trailOf(rival)));
  const rivalTimes = $derived(rival ? timesOf(rival) : []);

  let isOnline = $state(true);
  let now = $state(Date.now());
  const tickMs = $derived(rivalTrail ? GHOST_TICK_MS : 1000);
  const shownMs = $derived(Math.floor(playedMs(game, now) / tickMs) * tickMs);
  const seconds = $derived(Math.floor(shownMs / 1000));
  const secondsLeft = $derived(
    game.timed ? Math.max(0, Math.ceil(allowedMsOf(game) / 1000) - seconds) : undefined,
  );
  const ghost = $derived(
    rivalTrail
      ? ghostWay(rivalTrail, rivalTimes, shownMs, shownMs + (isPlaying ? tickMs : 0))
      : undefined,
  );

  const clock = $derived(play?.clock);
  $effect(() => {
    if (!clock) return;
    let timer = setTimeout(function tick() {
      now = Date.now();
      if (isOutOfTime(game, now)) session.endLevel('timeout');
      else timer = setTimeout(tick, tickMs - (playedMs(game, now) % tickMs));
    });
    return () => clearTimeout(timer);
  });

  const { trouble } = $derived(session.connection);
  const isRemote = $derived(series.referee.isRemote);
  const isSteering = $derived(isPlaying && trouble?.kind !== 'refused');
  const shownAt = $derived(course && Date.now());
  const lateSeconds = $derived(
    shownAt && clock?.since ? Math.floor((clock.bankedMs + shownAt - clock.since) / 1000) : 0,
  );
  const note = $derived.by(() => {
    if (!isRemote) return rivalTrail ? ghostNote : undefined;
    if (trouble || !isOnline) return outageNote;
    const isLate = game.timed && lateSeconds >= LATE_SECONDS && pilot?.pawn.steps === 0;
    return isLate ? lateNote : undefined;
  });

  async function giveUp(): Promise<void> {
    if (await mayLeaveLevel(session, 'giveUp')) session.endLevel('gave-up');
  }

  const readings = $derived({ puzzle, steps: pilot?.pawn.steps ?? 0, seconds, secondsLeft });
  const showsRoute = $derived(
    result !== undefined && !series.hasMoreTries && !(series.ghost && series.lastLevel),
  );
  const isFirstLook = $derived(readings.steps === 0 && seconds < FIRST_LOOK_SECONDS);
  const span = $derived(course && settings.spanOn(course, !result && !isFirstLook));
  const label = $derived(
    `The maze${series.lastLevel ? ` of level ${game.level}` : ''}, with ${formatCount(course?.doors.length ?? 0, 'door')}` +
      (showsRoute ? ', your trail and the best route' : ''),
  );
</script>

<svelte:window bind:online={isOnline} />

<!-- In the place of the goal it hides nothing, and moves nothing under the player's thumb. -->
{#snippet outageNote()}
  <span class="fault" role="alert">
    {isOnline ? 'No answer from the server' : 'You are offline'}. {game.timed
      ? 'Play on, but the clock runs until your moves arrive.'
      : 'Play on. Your moves are sent later.'}
  </span>
{/snippet}
{#snippet lateNote()}
  <span class="fault" role="alert">
    The server's clock had run for {lateSeconds} s when this maze came.
  </span>
{/snippet}
{#snippet ghostNote()}<bdi>{series.ghost?.name}</bdi>'s ghost is the dashed ring.{/snippet}

<h1 class="visually-hidden">{page.title ?? `The labyrinth, level ${game.level}`}</h1>
<LevelColours level={series.lastLevel && game.level}>
  <Arena
    {pilot}
    {settings}
    {secondsLeft}
    instruction={puzzle?.plan?.instruction}
    takesFocus={page.takesFocus}
    ratio={course && !span ? ratioOf(course) : 1}
  >
    {#snippet gauges()}
      <Dials
        dials={page.dials?.(readings) ?? usualDials(game, series, settings, readings)}
        time={secondsLeft === undefined ? undefined : { secondsUsed: seconds, secondsLeft }}
      />
    {/snippet}
    {#snippet stage()}
      {#if pilot && puzzle}
        <!-- Against a limit, a stray tap would cost points. -->
        <Board
          {puzzle}
          {pilot}
          {label}
          {ghost}
          {span}
          {showsRoute}
          marks={page.marks}
          isOver={result !== undefined}
          takesTaps={!game.timed || series.isNonstop === true}
        />
      {:else}
        <p class="waiting card muted">
          Waiting for {series.lastLevel ? `level ${game.level}` : 'the maze'}…
        </p>
      {/if}
    {/snippet}
    <div class="notice">
      {@render page.notice?.({ now, isOnline, trouble: isSteering ? undefined : trouble })}
    </div>
    {#if pilot && isSteering}
      <Controls
        {pilot}
        {settings}
        hasHelp={series.hasHelp}
        plan={puzzle?.plan}
        goal={note ?? page.goal}
      >
        {#if canGiveUp}<button class="button quiet" onclick={giveUp}>Give up level</button>{/if}
        {@render page.leave?.()}
      </Controls>
    {:else if result}
      {@render page.verdict?.()}
      {#if puzzle?.plan?.slips}
        <Later part={import('./ToPractise.svelte')}>
          {#snippet children(ToPractise)}<ToPractise
              {puzzle}
              {result}
              opensApart={isRemote || page.takesFocus === false}
            />{/snippet}
        </Later>
      {/if}
      {@render page.children?.()}
    {:else if !trouble && play}
      <p class="muted">Checking your route…</p>
    {/if}
  </Arena>
</LevelColours>

<style>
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
