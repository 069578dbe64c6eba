<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { EXPEDITION_PATH, SPRINT_PATH } from '#client/addresses.ts';
  import { attempt } from '#client/attempt.ts';
  import { randomSeed } from '#client/random-text.ts';
  import { savedSprintBest } from './best.ts';
  import { ask } from '#components/ui/ask.ts';
  import { formatCount } from '#formats/words.ts';
  import GameFrame from '../board/GameFrame.svelte';
  import { Settings } from '../board/settings.svelte.ts';
  import { playSound } from '../board/sounds.ts';
  import LinkFault from '../solo/LinkFault.svelte';
  import SoloMenus from '../solo/SoloMenus.svelte';
  import { challengeOfLink, sprintLink, type Challenge } from './sprint-link.ts';
  import { Sprint } from './sprint.svelte.ts';
  import SprintPlay from './SprintPlay.svelte';
  import SprintResult from './SprintResult.svelte';

  /** The picture of the opening screen. */
  const { children }: { children?: Snippet } = $props();

  const settings = new Settings();
  const sprint = new Sprint(() => settings.current.sounds && playSound('door'));

  let isMounted = $state(false);
  /** What the address names. */
  let challenge = $state.raw<Challenge>();
  let fault = $state('');

  const run = $derived(sprint.run?.seed === challenge?.seed ? sprint.run : undefined);
  const play = $derived(run && sprint.play);
  const best = $derived(isMounted ? savedSprintBest.load() : undefined);

  function show(shown: Challenge): void {
    challenge = shown;
    history.replaceState(null, '', sprintLink(shown));
  }

  async function start(seed = randomSeed()): Promise<void> {
    const text = 'The sprint that is under way will end.';
    if (sprint.play && !(await ask({ title: 'Start a new sprint?', text, yes: 'Start' }))) return;
    fault = '';
    show(seed === challenge?.seed ? challenge : { seed });
    sprint.start(seed);
  }

  onMount(() => {
    const stop = sprint.watch();
    ({ value: challenge, fault } = attempt(() => challengeOfLink(location.search)));
    if (!challenge && !fault && sprint.run && sprint.play) show({ seed: sprint.run.seed });
    isMounted = true;
    return stop;
  });
</script>

<GameFrame isInLevel={Boolean(play)}>
  {#snippet bar()}
    <SoloMenus
      title="Sprint"
      help="sprint"
      items={[
        { text: 'New sprint', action: () => void start() },
        { text: 'The Expedition', href: EXPEDITION_PATH },
      ]}
    />
  {/snippet}
  {#if play}
    <SprintPlay
      {...play}
      {settings}
      secondsLeft={sprint.secondsLeft}
      toBeat={challenge?.toBeat ?? run?.bestBefore?.mazes}
    />
  {:else if fault}
    <h1 class="visually-hidden">Sprint</h1>
    <LinkFault {fault}><a href={SPRINT_PATH}>Run a new sprint</a></LinkFault>
  {:else}
    <div class="page narrow">
      {#if run}
        <SprintResult {run} toBeat={challenge?.toBeat} onstart={start} />
      {:else}
        <h1>Sprint</h1>
        <p class="lead">
          Three minutes, and as many mazes as you can solve. Each is a little harder than the last.
        </p>
        {#if challenge?.toBeat}
          <p><strong>Your friend solved {challenge.toBeat} of these. Can you do more?</strong></p>
        {/if}
        <div class="row">
          <button
            class="button primary large"
            disabled={!isMounted}
            onclick={() => start(challenge?.seed)}
          >
            Start the clock
          </button>
          {#if best}<span class="muted">Your best is {formatCount(best.mazes, 'maze')}.</span>{/if}
        </div>
      {/if}
      <div class="card">{@render children?.()}</div>
    </div>
  {/if}
</GameFrame>

<style>
  .page {
    display: grid;
    align-content: center;
    gap: 1rem;
  }
  .card {
    margin-top: 1rem;
    padding: 0.5rem;
  }
</style>
