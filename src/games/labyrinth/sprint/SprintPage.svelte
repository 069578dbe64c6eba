<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { EXPEDITION_PATH, SPRINT_PATH } from '#client/addresses.ts';
  import { attempt } from '#client/attempt.ts';
  import { randomSeed } from '#client/random-text.ts';
  import { ask } from '#components/ui/ask.ts';
  import { normalizeSeed } from '#engine/seed.ts';
  import { paramsOf } from '#formats/recipes/params.ts';
  import { formatClock, formatCount } from '#formats/words.ts';
  import GameFrame from '../board/GameFrame.svelte';
  import { Settings } from '../board/settings.svelte.ts';
  import Level from '../screens/Level.svelte';
  import { sprintGame, sprintGames, sprintSeries, type SprintGame } from '../series/sprint.ts';
  import { Session } from '../session/session.svelte.ts';
  import LinkFault from '../single/LinkFault.svelte';
  import PlainMenus from '../single/PlainMenus.svelte';
  import { savedSprintBest } from './best.ts';
  import { challengeIn, challengeOf, friendOf, sprintLink } from './friend.ts';
  import SprintResult from './SprintResult.svelte';

  /** The picture of the opening screen. */
  const { children }: { children?: Snippet } = $props();

  const settings = new Settings();
  const session: Session<SprintGame> = new Session(
    (game) => sprintSeries(game, friend?.ghost),
    sprintGames,
  );

  let isMounted = $state(false);
  let fault = $state('');
  /** What the address names. */
  let offer = $state.raw<Pick<SprintGame, 'seed' | 'challenge'>>();

  const { game, series } = $derived(session);
  const seed = $derived((game ?? offer)?.seed);
  const challenge = $derived(offer?.challenge ?? game?.challenge);
  const friend = $derived(seed && challenge ? friendOf(seed, challenge) : undefined);
  const toBeat = $derived(friend?.mazes ?? game?.bestBefore?.mazes);
  const isPlaying = $derived(game !== undefined && game.phase.name !== 'over');
  const best = $derived(isMounted ? savedSprintBest.load() : undefined);

  async function start(next = randomSeed()): Promise<void> {
    const text = 'The sprint that is under way will end.';
    if (isPlaying && !(await ask({ title: 'Start a new sprint?', text, yes: 'Start' }))) return;
    const fresh = sprintGame(next, next === seed ? challenge : undefined);
    [fault, offer] = ['', undefined];
    session.play(fresh);
  }

  function open(): void {
    const params = paramsOf(location.search + location.hash);
    const given = params.get('seed');
    const named = given === null ? undefined : normalizeSeed(given);
    // With no seed, it is the sprint that was left, even if its time has run out since.
    const kept = sprintGames
      .all()
      .find((other) => (named ? other.seed === named : other.phase.name !== 'over'));
    const sent = challengeIn(params);
    const isOwn = kept !== undefined && sent === challengeOf(kept);
    if (named && sent) friendOf(named, sent);
    if (named) offer = { seed: named, challenge: isOwn ? undefined : sent };
    if (kept) session.restore(kept);
  }

  onMount(() => {
    const stop = session.watch();
    ({ fault } = attempt(open));
    isMounted = true;
    return stop;
  });

  $effect(() => {
    if (seed) history.replaceState(null, '', sprintLink(seed) + (challenge ?? ''));
  });
</script>

<GameFrame isInLevel={isPlaying}>
  {#snippet bar()}
    <PlainMenus
      title="Sprint"
      help="sprint"
      items={[
        { text: 'New sprint', action: () => void start() },
        { text: 'The Expedition', href: EXPEDITION_PATH },
      ]}
    />
  {/snippet}
  {#if game && series && isPlaying}
    {#key session.round}
      <Level
        {session}
        {game}
        {series}
        {settings}
        title="Sprint"
        canGiveUp={false}
        dials={({ secondsLeft = 0 }) => [
          { id: 'solved', label: series.label, value: String(game.level - 1) },
          { id: 'clock', label: 'Time left', value: formatClock(secondsLeft) },
          ...(toBeat ? [{ id: 'to-beat', label: 'To beat', value: String(toBeat) }] : []),
        ]}
      >
        {#snippet goal()}Reach the green mark. Steps are free.{/snippet}
      </Level>
    {/key}
    <p class="visually-hidden" aria-live="polite">Maze {game.level}.</p>
  {:else if fault}
    <LinkFault {fault}><a href={SPRINT_PATH}>Run a new sprint</a></LinkFault>
  {:else}
    <div class="page narrow">
      {#if game}
        <SprintResult {game} toBeat={friend?.mazes} onstart={start} />
      {:else}
        <h1>Sprint</h1>
        <p class="lead">
          Three minutes, and as many mazes as you can solve. Each is a little harder than the last.
        </p>
        {#if friend?.mazes}
          <p><strong>Your friend solved {friend.mazes} of these. Can you do more?</strong></p>
        {/if}
        <div class="row">
          <button class="button primary large" disabled={!isMounted} onclick={() => start(seed)}>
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
