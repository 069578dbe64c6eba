<script lang="ts">
  import { untrack } from 'svelte';
  import { levelRules } from '../../../engine/labyrinth/levels.ts';
  import { trailOf } from '../../../engine/labyrinth/moves.ts';
  import Board from './Board.svelte';
  import Controls from './Controls.svelte';
  import { playedMs, playOf, type Game } from '../state/game.ts';
  import Gauges from './Gauges.svelte';
  import Notice from '../screens/Notice.svelte';
  import { opener, screens } from '../parts.ts';
  import { Pilot } from './pilot.svelte.ts';
  import type { Session } from '../state/session.svelte.ts';
  import type { Settings } from '../state/settings.svelte.ts';
  import { ghostWay, isLarge, spanOf } from './view.ts';

  const { session, settings, game }: { session: Session; settings: Settings; game: Game } =
    $props();

  const pilot = untrack(() => new Pilot(session, settings, () => game));
  const play = $derived(playOf(game));
  const isPlaying = $derived(game.phase.name === 'playing');
  const result = $derived(game.phase.name === 'result' ? game.results.at(-1) : undefined);
  const label = $derived(
    `The maze${game.opened ? '' : ` of level ${game.level}`}, with ${pilot.schema?.doors.length ?? 0} doors` +
      (result ? ', your trail and the best route' : ''),
  );
  const seconds = $derived(
    isPlaying ? pilot.seconds : Math.floor(playedMs(game, Date.now()) / 1000),
  );
  const secondsLeft = $derived(
    game.timed ? Math.max(0, levelRules(game.level).allowedMs / 1000 - seconds) : undefined,
  );
  const rival = $derived(game.ghost?.results[game.level - 1]);
  const rivalTrail = $derived(
    rival?.moves && pilot.schema && trailOf(pilot.schema.start, rival.moves),
  );
  const ghost = $derived(
    rival && rivalTrail
      ? ghostWay(rivalTrail, rival.elapsedMs, 1000 * seconds, 1000 * (seconds + Number(isPlaying)))
      : undefined,
  );
  const span = $derived(pilot.schema && spanOf(pilot.schema, settings.current.zoom && !result));
  /** Only an opened schema is ever too large to be shown whole. */
  const maps = $derived(pilot.schema && isLarge(pilot.schema) ? opener.current : undefined);
  /** A wide schema gets a wide board. */
  const ratio = $derived(
    pilot.schema && !span ? Math.min(2, Math.max(1, pilot.schema.width / pilot.schema.height)) : 1,
  );
  const solution = $derived(game.opened?.schema.solution);
  let stage: HTMLElement;

  $effect(() => {
    if (!isPlaying) return;
    stage.focus({ preventScroll: true });
    return pilot.start();
  });
</script>

<div class="level" style:--ratio={ratio}>
  <h1 class="visually-hidden">The labyrinth{game.opened ? '' : `, level ${game.level}`}</h1>
  <div class="gauges">
    <Gauges {game} steps={Math.max(0, pilot.trail.length - 1)} {seconds} {secondsLeft} />
  </div>
  <!-- In an application a screen reader passes the arrow keys on. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="stage"
    role="application"
    aria-label="The board. The arrow keys move, and P says where you are."
    tabindex="0"
    bind:this={stage}
  >
    {#if pilot.schema && maps && result}
      <div class="overview card">
        <maps.SchemaMap grid={pilot.schema} trail={result.trail} route={solution} {label} />
      </div>
    {:else if pilot.schema}
      <Board
        {label}
        schema={pilot.schema}
        trail={pilot.trail}
        route={pilot.help}
        {ghost}
        {span}
        steering={isPlaying ? pilot.steering : undefined}
      >
        {#if maps && span}
          <maps.Minimap
            schema={pilot.schema}
            trail={pilot.trail}
            route={pilot.showsSolution ? solution : undefined}
            {span}
          />
        {/if}
      </Board>
    {:else}
      <p class="waiting card muted">Waiting for level {game.level}…</p>
    {/if}
  </div>
  <div class="panel">
    {#if pilot.schema && screens.current}
      <screens.current.Guide schema={pilot.schema} {pilot} {settings} {isPlaying} {secondsLeft} />
    {/if}
    <div class="notice"><Notice {session} /></div>
    {#if isPlaying}
      <Controls {session} {settings} {pilot} />
    {:else if result && screens.current}
      <screens.current.ResultCard {result} {rival} />
      {#if game.opened && opener.current}
        <opener.current.OpenedSteps opened={game.opened} onagain={() => session.tryAgain()} />
      {:else}
        <screens.current.NextSteps {session} {game} />
      {/if}
    {:else if !session.connection.trouble && play}
      <p class="muted">Checking your route…</p>
    {/if}
  </div>
</div>

<style>
  /* A phone held upright: gauges, board and panel from top to bottom. */
  .level {
    --gauge-columns: 4;
    --gauge-gap: 0.2rem;
    --gauge-size: 1.35rem;
    --pad-size: 10.5rem;
    --tool-height: 2.35rem;
    --tool-size: 0.88rem;
    --controls-flow: row;
    --controls-gap: 0.75rem;
    --keys-display: none;
    display: grid;
    grid-template: 'gauges' auto 'stage' minmax(9rem, 100vw) 'panel' minmax(11.25rem, 1fr) / minmax(
        0,
        1fr
      );
    gap: 0.4rem;
    height: 100%;
    padding: 0.4rem 0.25rem;
  }
  .gauges,
  .panel {
    width: min(100% - 1rem, 34rem);
    margin-inline: auto;
  }
  .gauges {
    grid-area: gauges;
  }
  .stage {
    container-type: size;
    display: grid;
    grid-area: stage;
    place-items: center;
  }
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
  .stage:focus-visible {
    outline: none;
  }
  .stage:focus-visible > :global(.card) {
    outline: 2px solid var(--muted);
    outline-offset: -1px;
  }
  .panel {
    position: relative;
    display: grid;
    grid-area: panel;
    align-content: center;
    gap: var(--result-gap, 0.5rem);
  }
  /* Over the menu bar: the one place where it hides neither board, gauges nor pad. */
  .panel:has(:global(.controls)) .notice:not(:has(:global(button))) {
    position: fixed;
    z-index: 2;
    inset: 0 0 auto;
    width: fit-content;
    margin: auto;
    font-size: 0.9rem;
    pointer-events: none;
  }
  .notice:not(:has(:global(p))) {
    position: absolute;
  }

  /* Any screen that is wider than tall: the board, and the rest in a column beside it. */
  @media (aspect-ratio >= 6/5) {
    .level {
      --side: 21rem;
      grid-template:
        'stage gauges' auto 'stage panel' minmax(0, 1fr) /
        minmax(0, calc((100dvh - 3.4rem) * var(--ratio))) var(--side);
      justify-content: center;
      column-gap: 0.75rem;
    }
  }
  @media (aspect-ratio >= 6/5) and (height >= 36rem) and (width >= 56rem) {
    .level {
      --gauge-columns: 2;
      --gauge-gap: 1rem;
      --gauge-size: 2.6rem;
      --tool-height: 2.75rem;
      --tool-size: 1rem;
      --controls-flow: column;
      --controls-gap: 1.25rem;
      --keys-display: block;
      --result-gap: 1rem;
      --result-title-size: 1.6rem;
      --result-figure-size: 1.4rem;
      grid-template-columns: minmax(0, calc((100dvh - 5.1rem) * var(--ratio))) var(--side);
      gap: 1.5rem 2rem;
      padding: 1.25rem;
    }
    .panel {
      align-content: start;
    }
  }
</style>
