<script lang="ts">
  import { onMount } from 'svelte';
  import { randomSeed } from '#client/random-text.ts';
  import { possibleNumbers, randomNumber } from '#engine/guess/rules.ts';
  import { exit, guess, NEW_GAME, play, savedGame, type Game } from './game.ts';
  import GuessForm from './GuessForm.svelte';
  import NumberLine from './NumberLine.svelte';
  import PlayOrExit from './PlayOrExit.svelte';
  import Statistics from './Statistics.svelte';
  import { verdictOf } from './words.ts';

  let isReady = $state(false);
  let fault = $state('');

  // The server's HTML knows no saved game, and the first drawing must match it.
  const game = $derived((isReady && savedGame.load()) || NEW_GAME);
  const { phase, round, shadesPossible } = $derived(game);
  const { headline, detail } = $derived(verdictOf(game));
  const possible = $derived(
    round && shadesPossible ? possibleNumbers(round.guesses, round.number) : undefined,
  );
  const onfault = (text: string): void => void (fault = text);

  function change(next: Game): void {
    fault = '';
    savedGame.save(next);
  }

  onMount(() => {
    isReady = true;
  });
</script>

<div class="guess">
  <div class="play">
    <div class="board card">
      <div class={['verdict', { found: round && phase === 'asking' }]} role="status">
        {#key headline}
          <p class="headline">{headline}</p>
        {/key}
        {#key detail}
          <p class={fault ? 'fault' : 'muted'}>
            {fault || detail}
            {#if possible && phase === 'guessing'}
              <span class="visually-hidden">Still possible: {possible.join(', ')}.</span>
            {/if}
          </p>
        {/key}
      </div>
      <NumberLine {round} {possible} />
    </div>
    <div class="actions">
      {#if round && phase === 'guessing'}
        <GuessForm
          guesses={round.guesses}
          onguess={(value) => change(guess(game, value))}
          {onfault}
        />
      {:else}
        {#key phase}
          <PlayOrExit
            disabled={!isReady}
            hasKeys={!game.ignoresKeys}
            isAgain={round !== undefined || phase === 'exited'}
            onplay={() => change(play(game, randomNumber(randomSeed())))}
            onexit={phase === 'asking' ? () => change(exit(game)) : undefined}
            {onfault}
          />
        {/key}
      {/if}
    </div>
    <label>
      <input
        type="checkbox"
        checked={shadesPossible}
        disabled={!isReady}
        onchange={() => change({ ...game, shadesPossible: !shadesPossible })}
      />
      Shade the numbers that are still possible
    </label>
    <label>
      <input
        type="checkbox"
        checked={!game.ignoresKeys}
        disabled={!isReady}
        onchange={() => change({ ...game, ignoresKeys: !game.ignoresKeys })}
      />
      Let the keys P and E answer
    </label>
  </div>
  <Statistics tally={game.tally} />
</div>

<style>
  .guess {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2rem 3rem;
  }
  .play,
  .actions {
    display: grid;
    align-content: start;
    gap: 0.6rem;
  }
  .board {
    padding: clamp(0.25rem, 2vw, 1.25rem);
  }
  .verdict {
    display: grid;
    align-content: center;
    gap: 0.2rem;
    min-height: 6.6rem;
    padding: 0 0.5rem;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .headline {
    font: 640 clamp(1.45rem, 1rem + 1.6vw, 2.2rem) / 1.1 var(--display);
    letter-spacing: -0.015em;
    text-wrap: balance;
  }
  .found .headline {
    color: var(--good);
  }
  .actions {
    align-content: center;
    min-height: 9.8rem;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: min(100%, 19.5rem);
    margin-inline: auto;
    min-height: 1.75rem;
  }
  @media (width >= 40rem) {
    .actions {
      min-height: 8rem;
    }
  }
  @media (width >= 60rem) {
    .guess {
      grid-template-columns: minmax(0, 1fr) 21rem;
    }
  }
</style>
