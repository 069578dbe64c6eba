<!-- A day that has not been played here. A link stops at this, since the clock starts with the maze. -->
<script lang="ts">
  import { dailyLink, LABYRINTH_PATH } from '#client/addresses.ts';
  import Later from '#components/ui/Later.svelte';
  import { dailyClosesAt } from '#formats/calendar.ts';
  import { formatCount, formatMoment } from '#formats/words.ts';
  import { nameIn } from '../race/challenge-link.ts';
  import type { Ghost } from '../race/walk-code.ts';
  import { mayStart } from '../screens/who-plays.ts';
  import WhoPlays from '../screens/WhoPlays.svelte';
  import type { Day } from './day.svelte.ts';
  import Distribution from './Distribution.svelte';
  import { twistOn } from './words.ts';

  interface Props {
    day: Day;
    params: URLSearchParams;
    friend?: Ghost;
    /** Whether the maze is on screen. */
    isShown: boolean;
  }

  const { day, params, friend, isShown }: Props = $props();

  const { date, today, told, isClosed } = $derived(day);
  const { trouble } = $derived(day.connection);
  const twist = $derived(twistOn(date));
  let isOnline = $state(true);

  async function start(): Promise<void> {
    if (await mayStart()) day.start();
  }
</script>

<svelte:window bind:online={isOnline} />

<p class="lead">{twist.rule}</p>
{#if params.has('walk') && !friend}
  <p>
    <strong><bdi>{nameIn(params, 'by')}</bdi> has played this one.</strong>
    {date === today || isClosed
      ? 'Play it, and you will see both results and their ghost.'
      : 'Open this link again once the maze is public, to play it and see both results.'}
  </p>
{/if}

{#if isClosed}
  {#if friend}<Later part={import('./Friend.svelte')}>
      {#snippet children(Friend)}<Friend
          {friend}
          onrace={() => day.playUnranked(friend)}
        />{/snippet}
    </Later>{/if}
  <div class="row">
    <button class="button primary large" disabled={!told?.maze} onclick={() => day.playUnranked()}>
      Play it unranked
    </button>
    {#if !isShown}<a class="button large" href="{dailyLink(date)}&route{location.hash}">
        Show the best route
      </a>{/if}
  </div>
  {#if isShown && told && told.players > 0}
    <Distribution caption="How people did" results={told.distribution} />
    <a href="/records/?board=today&date={date}">See the leaderboard</a>
  {/if}
{:else if date !== today}
  <p>
    This day is over. Its maze opens to everyone on {formatMoment(dailyClosesAt(date))}, once those
    who began it have had time to finish.
  </p>
{:else if told?.attempt && !day.first}
  <p role="status">
    <strong>
      {told.attempt.state === 'playing'
        ? "Today's attempt is under way on another device. Finish it there."
        : "You have used today's ranked attempt."}
    </strong>
  </p>
  <div class="row">
    <button class="button large" onclick={() => day.playUnranked()}>Play it unranked</button>
  </div>
{:else if !isOnline}
  <p role="status"><strong>You are offline, and the day's maze comes from the server.</strong></p>
  <div class="row">
    <a class="button large" href="{LABYRINTH_PATH}?practice">Practise meanwhile</a>
  </div>
{:else}
  <div class="row"><button class="button primary large" onclick={start}>Start</button></div>
  <p class="muted">
    The fewest steps win, and time only breaks a tie, so look before you walk. Only your first
    attempt counts.
    {#if twist.note}{twist.note}{/if}
    {#if told?.players}Today's board has {formatCount(told.players, 'result')} so far.{/if}
  </p>
  <WhoPlays />
{/if}

{#if trouble && isOnline}
  <p class="fault" role="status">
    {trouble.kind === 'refused'
      ? trouble.detail
      : "The server isn't answering, and the maze comes from there. Trying again…"}
  </p>
{/if}
