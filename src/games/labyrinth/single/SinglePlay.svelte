<!-- One maze of any kind, alone or against a friend's ghost, from its first step to its result. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { raceInRoomLink } from '#client/addresses.ts';
  import { formatCount } from '#formats/words.ts';
  import Later from '#components/ui/Later.svelte';
  import { Settings } from '../board/settings.svelte.ts';
  import { isLarge } from '../board/view.ts';
  import type { Ghost } from '../race/walk-code.ts';
  import type { LevelProps } from '../screens/level-props.ts';
  import Level from '../screens/Level.svelte';
  import { mayLeaveLevel } from '../screens/questions.ts';
  import { fits, singleGame, singleGames, singleSeries } from '../series/single.ts';
  import type { Game, PlayedLevel } from '../session/game.ts';
  import { countMazeBest } from '../session/personal-bests.ts';
  import { Session } from '../session/session.svelte.ts';
  import type { Opened } from './open.ts';
  import SingleResult from './SingleResult.svelte';

  interface Props extends Pick<LevelProps<Game>, 'title' | 'dials' | 'goal'> {
    opened: Opened;
    /** After a reload or Back a result is shown again, but whoever follows a link has come to play. */
    isReturn?: boolean;
    /** In another site's frame it keeps nothing on the device, and takes neither focus nor address. */
    isEmbedded?: boolean;
    hasHelp?: boolean;
    onsolved?: (result: PlayedLevel) => void;
    /** A button that leaves the maze. */
    leave?: Snippet;
    /** Replaces the plain words of a result. */
    verdict?: Snippet<[PlayedLevel]>;
    /** The page's own buttons under a result. */
    children?: Snippet;
  }

  const props: Props = $props();
  // The page makes a new one of these for each maze.
  const { opened, isReturn, isEmbedded, hasHelp = true } = untrack(() => props);
  const { puzzle, ghost, reply, id, gameId, address } = opened;

  function countBest(result: PlayedLevel): boolean {
    if (result.outcome === 'solved') props.onsolved?.(result);
    return !isEmbedded && countMazeBest(id, puzzle.weight(), result);
  }

  const series = singleSeries(puzzle, { hasHelp, ghost, countBest });
  const session = new Session(() => series, isEmbedded ? undefined : singleGames);
  const settings = new Settings();

  let watched = $state.raw<Ghost>();
  const { game } = $derived(session);
  const result = $derived(game?.results.at(0));

  function begin(): void {
    if (!isEmbedded) history.replaceState(null, '', address);
    session.play(singleGame(gameId));
  }

  async function startAgain(): Promise<void> {
    if (await mayLeaveLevel(session, 'restart')) begin();
  }

  const watch = (walker: Ghost): void => void (watched = walker);

  onMount(() => {
    const stop = session.watch();
    const kept = isEmbedded || reply ? undefined : singleGames.at(gameId).load();
    const isWanted = kept?.phase.name === 'playing' || isReturn === true || ghost !== undefined;
    if (kept && isWanted && fits(kept, puzzle)) session.restore(kept);
    else if (!ghost) begin();
    return stop;
  });
</script>

{#snippet racing(ghost: Ghost)}
  <Later part={import('../race/SingleRace.svelte')}>
    {#snippet children(SingleRace)}<SingleRace
        {opened}
        {ghost}
        {result}
        onrace={begin}
        onwatch={watch}
      />{/snippet}
  </Later>
{/snippet}

{#if watched}
  {const { name, results } = $derived(watched)}
  <div class="page watching">
    <Later part={import('../replay/Replay.svelte')}>
      {#snippet children(Replay)}<Replay {results} {puzzle}>
          <h1><bdi>{name}</bdi></h1>
          <button class="button" onclick={() => (watched = undefined)}>Back</button>
        </Replay>{/snippet}
    </Later>
  </div>
{:else if game}
  {#key session.round}
    <div class={['single', { over: result }]}>
      <Level
        {session}
        {game}
        {series}
        {settings}
        title={props.title}
        dials={ghost ? undefined : props.dials}
        goal={props.goal}
        takesFocus={!isEmbedded}
        canGiveUp={ghost !== undefined || (hasHelp && !isEmbedded)}
      >
        {#snippet leave()}
          <!-- A challenge is one try, until its result offers a rematch. -->
          {#if !ghost}<button class="button quiet" onclick={startAgain}>Start again</button>{/if}
          {@render props.leave?.()}
        {/snippet}
        {#snippet verdict()}
          {#if result && !ghost}
            {#if props.verdict}
              {@render props.verdict(result)}
            {:else}
              <SingleResult {opened} {result} />
            {/if}
          {/if}
        {/snippet}
        {#if result && ghost}
          {@render racing(ghost)}
        {:else if result}
          <div class="row settling">
            {@render props.children?.()}
            <button class="button quiet" onclick={begin}>Try again</button>
            {#if result.outcome === 'solved' && !isEmbedded}
              <Later part={import('../race/MazeChallenge.svelte')}>
                {#snippet children(MazeChallenge)}<MazeChallenge
                    link={opened.link}
                    {puzzle}
                    {result}
                  />{/snippet}
              </Later>
              <a class="button quiet" href={raceInRoomLink(opened.recipe)}>Race this maze</a>
              {#if !isLarge(puzzle.course)}
                <button
                  class="button quiet"
                  onclick={() => watch({ name: 'Your walk', results: [result] })}
                >
                  Replay
                </button>
              {/if}
            {/if}
          </div>
        {/if}
      </Level>
    </div>
  {/key}
{:else if ghost}
  {@render racing(ghost)}
{/if}
<p class="visually-hidden" aria-live="polite">
  {result?.outcome === 'solved'
    ? `You reached the door in ${formatCount(result.steps, 'step')}.`
    : ''}
</p>

<style>
  .single {
    display: contents;
  }
  /* A result has more buttons than a pad has room for, so on a small phone the maze gives way. */
  .over {
    --least-panel: min-content;
  }
  .row > :global(.button) {
    flex: 1 1 40%;
  }
  .row > :global([role='status']:empty) {
    position: absolute;
  }
  .watching {
    overflow-y: auto;
  }
</style>
