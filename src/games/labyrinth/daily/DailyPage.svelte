<!-- The Daily of the date in the address, or today's: its front, its maze in play, and its result. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { DAILY_PATH, dailyLink, LABYRINTH_PATH } from '#client/addresses.ts';
  import { ask } from '#components/ui/ask.ts';
  import { dailyNumber } from '#formats/calendar.ts';
  import { formatClock, formatCount, formatNumber } from '#formats/words.ts';
  import type { Dial } from '../board/dial.ts';
  import GameFrame from '../board/GameFrame.svelte';
  import { Settings } from '../board/settings.svelte.ts';
  import RefereedLevel from '../screens/RefereedLevel.svelte';
  import type { Readings } from '../screens/usual-dials.ts';
  import { isFirstAttempt } from '../series/daily.ts';
  import { movesMade, type Game } from '../session/game.ts';
  import PlainMenus from '../single/PlainMenus.svelte';
  import { Day } from './day.svelte.ts';
  import DayView from './DayView.svelte';
  import { titleOf, twistOn } from './words.ts';

  const day = new Day();
  const { session } = day;
  const settings = new Settings();

  let params = $state.raw(new URLSearchParams());
  const { game, series } = $derived(session);
  const { date, result, isClosed } = $derived(day);
  const isInLevel = $derived(game !== undefined && game.phase.name !== 'over');
  const isRanked = $derived(game !== undefined && isFirstAttempt(game));
  /** What the server's word on the day depends on. There is nothing to ask during play. */
  const question = $derived(date && !isInLevel && JSON.stringify([date, isClosed, result]));

  const dials = ({ puzzle, steps, seconds }: Readings): Dial[] => [
    { id: 'level', label: series?.label ?? '', value: `#${formatNumber(dailyNumber(date))}` },
    { id: 'par', label: 'Par', value: puzzle ? formatNumber(puzzle.bestSteps) : '' },
    { id: 'steps', label: 'Steps', value: formatNumber(steps) },
    { id: 'clock', label: 'Time', value: formatClock(seconds) },
  ];

  const costOf = ({ phase }: Game): string =>
    phase.name === 'finishing'
      ? 'Your steps are kept. Only your time grows, and it must stay under an hour.'
      : 'If it has heard, your clock is already running.';

  async function giveUp(): Promise<void> {
    const text = 'You have one ranked attempt a day, and this one will have no result.';
    if (await ask({ title: 'Give up the Daily?', text, yes: 'Give up', no: 'Keep playing' })) {
      session.endLevel('gave-up');
    }
  }

  async function leaveUnranked(): Promise<void> {
    const steps = game ? movesMade(game) : 0;
    const text = `Your ${formatCount(steps, 'step')} in this maze will count for nothing.`;
    const question = { title: 'Leave this maze?', text, yes: 'Leave it', no: 'Keep playing' };
    if (steps === 0 || (await ask(question))) day.leave();
  }

  function readAddress(): void {
    params = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
  }

  onMount(() => {
    const stop = session.watch();
    const timer = setInterval(() => day.now && day.tick(), 1000);
    readAddress();
    void day.open(params);
    return () => {
      clearInterval(timer);
      stop();
    };
  });

  // Asked again for each new result, and when the board closes and the maze becomes public.
  $effect(() => {
    if (question) untrack(() => void day.ask(date, result));
  });

  // A run that was erased from another device can't go on, and must not hold the page.
  $effect(() => {
    const { trouble } = session.connection;
    if (!isInLevel || trouble?.kind !== 'refused' || trouble.code !== 'run_not_found') return;
    untrack(() => day.changeRun((run) => ({ ...run, isGone: true, phase: { name: 'over' } })));
  });

  // When midnight moves the page to the next day, the address goes with it.
  $effect(() => {
    const asked = params.get('date');
    if (!date || !asked || asked === date) return;
    history.replaceState(null, '', dailyLink(date));
    readAddress();
  });
</script>

<svelte:window onhashchange={readAddress} />
<svelte:document onvisibilitychange={() => document.hidden || game || day.resume()} />

<GameFrame {isInLevel}>
  {#snippet bar()}
    <PlainMenus
      title="The Daily"
      help="daily"
      items={[
        { text: "Today's Daily", href: DAILY_PATH },
        { text: 'Leaderboard', href: '/records/?board=today' },
        { text: "Today's ten", href: `${LABYRINTH_PATH}?daily` },
      ]}
    />
  {/snippet}
  {#key session.round}
    {#if game && series && isInLevel}
      <RefereedLevel
        {session}
        {game}
        {series}
        {settings}
        {dials}
        title={titleOf(date)}
        canGiveUp={false}
        {costOf}
      >
        {#snippet goal()}{twistOn(date).hint}{/snippet}
        {#snippet leave()}
          {#if isRanked}
            <button class="button quiet" onclick={giveUp}>Give up</button>
          {:else}
            <button class="button quiet" onclick={leaveUnranked}>Leave</button>
          {/if}
        {/snippet}
      </RefereedLevel>
    {:else if date}
      <DayView {day} {params} />
    {:else}
      <div class="page">
        <h1>The Daily</h1>
        <p class="lead">One maze a day, the same for everyone, in about two minutes.</p>
        <noscript><p class="fault">The game needs JavaScript.</p></noscript>
      </div>
    {/if}
  {/key}
</GameFrame>
