<!-- A level of the labyrinth's own page, with the ways out of it and on from it that its game has. -->
<script lang="ts">
  import { ask } from '#components/ui/ask.ts';
  import { formatCount } from '#formats/words.ts';
  import ResultCard from './ResultCard.svelte';
  import { checkedPoints } from '../series/run-game.ts';
  import { hasBegun } from '../session/game.ts';
  import type { Series } from '../series/series.ts';
  import type { Settings } from '../board/settings.svelte.ts';
  import type { Launcher } from '../session/launcher.svelte.ts';
  import type { SavedGame } from '../session/saved-games.ts';
  import RefereedLevel from './RefereedLevel.svelte';
  import NextSteps from './NextSteps.svelte';
  import { mayLeaveLevel } from './questions.ts';
  import { closedWords, GONE_WORDS } from './words.ts';

  interface Props {
    launcher: Launcher;
    game: SavedGame;
    series: Series;
    settings: Settings;
  }

  const { launcher, game, series, settings }: Props = $props();
  const { session, run } = $derived(launcher);
  const isRanked = $derived(game.mode === 'ranked');
  const tryAgain = (): void => launcher.tryAgain();

  async function leaveLevel(): Promise<void> {
    if (await mayLeaveLevel(session, 'endGame')) session.endGame();
  }

  /** It does not ask about a game that has not begun. */
  async function goUnranked(): Promise<void> {
    const asked = run;
    if (!asked) return;
    if (!hasBegun(asked)) return launcher.continueUnranked();
    const record = asked.isGone
      ? ''
      : ` A record will count only what the server has checked: ${formatCount(checkedPoints(asked), 'point')} so far.`;
    const isYes = await ask({
      title: 'Continue unranked?',
      text: `There is no way back to the ranked game. The levels to come will be other mazes${asked.daily ? " than the day's ten" : ''}, made on this device.${record}`,
      yes: 'Go on unranked',
      no: 'Cancel',
    });
    // If the server has answered meanwhile, there is no reason left to give up the ranked game.
    if (isYes && session.game?.phase.name === asked.phase.name) launcher.continueUnranked();
  }
</script>

<RefereedLevel {session} {game} {series} {settings} onunranked={isRanked ? goUnranked : undefined}>
  {#snippet verdict()}
    <ResultCard
      result={game.results[game.results.length - 1]}
      rival={series.ghost?.results.at(game.level - 1)}
    />
  {/snippet}
  {#snippet leave()}
    <button class="button quiet" onclick={leaveLevel}> End game </button>
  {/snippet}
  {#if run?.isGone && isRanked}
    <p class="fault" role="alert">{GONE_WORDS}</p>
    <div class="row">
      <button class="button quiet" onclick={goUnranked}>Continue unranked</button>
      <button class="button primary" onclick={() => launcher.newGame()}>Begin a new game</button>
    </div>
  {:else}
    {#if run?.daily?.isClosed}
      <p class="row fault" role="alert">
        {closedWords(run)}
        <button class="button quiet" onclick={() => launcher.offerDaily()}>Today's ten</button>
      </p>
    {/if}
    <NextSteps
      onnext={() => session.nextLevel()}
      onend={() => session.endGame()}
      onagain={series.hasHelp ? tryAgain : undefined}
      showsRoute={!series.ghost}
    />
  {/if}
</RefereedLevel>
