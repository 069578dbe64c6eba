<script lang="ts">
  import { totalsOf } from '#engine/play/result.ts';
  import { formatCount, formatDuration } from '#formats/words.ts';
  import { MAZE_PATH, raceInRoomLink } from '#client/addresses.ts';
  import WalkPicture from '#components/maze/WalkPicture.svelte';
  import { receive } from '#engine/play/receive.ts';
  import { levelRecipe } from '#formats/recipes/level.kind.ts';
  import { raceOptions } from '../series/practice-game.ts';
  import { withWalk } from '../race/challenge-link.ts';
  import MazeChallenge from '../race/MazeChallenge.svelte';
  import { encodeWalks } from '../race/walk-code.ts';
  import { challengeLink } from '../session/links.ts';
  import { unsavedPoints } from '../series/run-game.ts';
  import { puzzlesOf } from '../race/ghost.ts';
  import RaceResult from '../race/RaceResult.svelte';
  import { raceScore } from '../race/score.ts';
  import LevelColours from '../screens/LevelColours.svelte';
  import ResultCard from '../screens/ResultCard.svelte';
  import ResultTable from '../screens/ResultTable.svelte';
  import { nameOfGame } from '../screens/words.ts';
  import { canGoOn, nextLevelOf } from '../session/game.ts';
  import type { Launcher } from '../session/launcher.svelte.ts';
  import type { SavedGame } from '../session/saved-games.ts';
  import DailyCard from './DailyCard.svelte';
  import { headlineOf } from './feats.ts';
  import RunVerdict from './RunVerdict.svelte';

  interface Props {
    launcher: Launcher;
    game: SavedGame;
    onpractice: () => void;
  }

  const { launcher, game, onpractice }: Props = $props();

  const { session } = $derived(launcher);
  const { run, ghost } = $derived(game.mode === 'practice' ? { ghost: game.ghost } : { run: game });
  const date = $derived(run?.daily?.date);
  const totals = $derived(totalsOf(game.results));
  const points = $derived(game.results.map((result) => result.points));
  const isDead = $derived(run?.isGone && run.mode === 'ranked');
  const canPlayOn = $derived(canGoOn(game, session.series?.lastLevel) && !isDead);
  /** The one thing that stands out as what to do next. */
  const next = $derived.by(() => {
    if (run && unsavedPoints(run) > 0) return 'save';
    if (canPlayOn && !run?.daily?.isClosed) return 'play-on';
    return ghost ? 'rematch' : 'new-game';
  });
  const showsRoutes = $derived(!ghost || !canPlayOn);
  let selected = $derived(game.results.at(-1));
  const puzzle = $derived(selected && receive(selected));
</script>

<div class="page summary settling">
  <div class="verdict">
    <hgroup tabindex="-1" {@attach (headings) => headings.focus({ preventScroll: true })}>
      <p class="label"><bdi>{nameOfGame(game)}</bdi></p>
      <p class="headline">{headlineOf(game)}</p>
      <h1>{formatCount(totals.points, 'point')}</h1>
      <p class="lead">
        {formatCount(totals.levels, 'level')} solved, in {formatDuration(totals.elapsedMs)} of play
      </p>
    </hgroup>
    {#if run}<RunVerdict {launcher} game={run} />{/if}
    {#if canPlayOn}
      <p class="row">
        <button
          class={['button', { primary: next === 'play-on' }]}
          onclick={() => session.nextLevel()}
        >
          Play on
        </button>
        <span class="muted">Level {nextLevelOf(game)} is still to come.</span>
      </p>
    {/if}
    {#if ghost}
      <RaceResult
        {ghost}
        score={raceScore(points, ghost)}
        linkFor={(name) =>
          withWalk(
            challengeLink(ghost.id),
            'reply',
            encodeWalks(game.results, puzzlesOf(ghost)),
            name,
          )}
        onrematch={() => launcher.practise(raceOptions(ghost))}
      />
      {#if !canPlayOn}<a href="/runs/{ghost.id}">Watch the replay</a>{/if}
    {:else if run && date}
      {#key run.record?.id}<DailyCard {launcher} game={run} {date} />{/key}
    {/if}
    <div class="row">
      <button
        class={['button', next === 'new-game' ? 'primary' : 'quiet']}
        onclick={() => launcher.newGame()}
      >
        New game
      </button>
      {#if !run?.daily}
        <button class="button quiet" onclick={() => launcher.playDaily()}>Today's ten</button>
      {/if}
      <button class="button quiet" onclick={onpractice}>Practice</button>
    </div>
  </div>
  {#if selected && puzzle}
    <div class="table">
      <ResultTable results={game.results} {selected} onselect={(result) => (selected = result)} />
    </div>
    <div class="review">
      <LevelColours level={selected.level}>
        <div class="card picture">
          <WalkPicture
            {puzzle}
            moves={selected.trail}
            showsRoute={showsRoutes}
            label="The maze of level {selected.level}, with your trail{showsRoutes
              ? ' and the best route'
              : ''}"
          />
        </div>
      </LevelColours>
      <ResultCard result={selected} />
      <!-- A link to one of a Daily's mazes would give it away. -->
      {#if !run?.daily && showsRoutes}
        {const recipe = $derived(levelRecipe(selected.level, selected.seed))}
        <div class="row">
          <MazeChallenge
            link={MAZE_PATH + recipe}
            {puzzle}
            result={selected}
            label="Challenge on this maze"
          />
          <a class="button" href={raceInRoomLink(recipe)}>Race this maze</a>
        </div>
      {/if}
    </div>
  {/if}
</div>

<style>
  .summary,
  .verdict,
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1rem;
  }
  .summary {
    gap: 1.5rem 4rem;
    padding-top: clamp(1rem, 2.5vw, 2rem);
  }
  hgroup {
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .headline {
    margin-block: 0.2rem;
    color: var(--accent-text);
    font: 640 clamp(1.5rem, 1.1rem + 1.6vw, 2.2rem) / 1.15 var(--display);
    text-wrap: balance;
  }
  .picture {
    aspect-ratio: 1;
    padding: 1%;
  }
  @media (width >= 56rem) {
    .summary {
      grid-template: 'verdict review' auto 'table review' 1fr / 1fr 1.1fr;
    }
    .review {
      grid-area: review;
    }
    .table {
      grid-area: table;
    }
  }
</style>
