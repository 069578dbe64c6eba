<!-- A room, for anyone who is not in a level: what is happening, who is there, and what to do next. -->
<script lang="ts">
  import { isRanked } from '#engine/room/settings.ts';
  import type { Standing } from '#engine/room/standings.ts';
  import { formatCount, formatMoment } from '#formats/words.ts';
  import type { RoomBody, SeatBody } from '#games/labyrinth/room/room-api.ts';
  import type { RoomGame } from '#games/labyrinth/room/room-game.ts';
  import Later from '#components/ui/Later.svelte';
  import type { Host } from './host/host.svelte.ts';
  import JoinForm from './JoinForm.svelte';
  import type { LiveRoom } from './live-room.svelte.ts';
  import OwnSeat from './OwnSeat.svelte';
  import Standings from './Standings.svelte';
  import { formatTimeLeft, headingOf, placeOf, rulesOf, spacedCode, teamName } from './words.ts';

  interface Props {
    live: LiveRoom;
    room: RoomBody;
    game?: RoomGame;
    seat?: SeatBody;
    /** Absent for a player who has left. */
    standing?: Standing;
    host?: Host;
    /** Something to tell the player first. */
    notice: string;
    onplay: (level?: number) => void;
    onreport: () => void;
  }

  const { live, room, game, seat, standing, host, notice, onplay, onreport }: Props = $props();

  const { code, round, settings, players } = $derived(room);
  const rules = $derived(room.roundSettings ?? settings);
  const isOn = $derived(live.state === 'playing');
  const isHomework = $derived(rules.pace === 'anytime');
  const isInMaze = $derived(game !== undefined && game.phase.name !== 'over');
  const hasResults = $derived(Boolean(game?.results.length));

  const title = $derived(headingOf(room, live.state, { seat, standing, isHost: Boolean(host) }));

  /** The board or the form that had the focus has gone. */
  function catchFocus(heading: HTMLElement): void {
    if (standing && document.activeElement === document.body)
      heading.focus({ preventScroll: true });
  }
</script>

<div class="page settling">
  <div class="column">
    <header>
      <p class="label">
        Room {spacedCode(code)}
        {#if settings.title}· <bdi>{settings.title}</bdi>{/if}
      </p>
      <h1 tabindex="-1" {@attach catchFocus}>{title}</h1>
      {#if standing && standing.points > 0 && isRanked(rules)}
        <p class="lead">
          You {isOn ? 'are' : 'came'} <strong>{placeOf(standing, room)}</strong>, with {formatCount(
            standing.points,
            'point',
          )}.
        </p>
      {:else if standing}
        <p class="lead">
          You play as <strong><bdi>{standing.name}</bdi></strong>.
          {#if standing.points > 0}You have {formatCount(standing.points, 'point')}.{/if}
        </p>
      {/if}
      {#if seat?.team}<p>Your team: <strong>{teamName(seat.team)}</strong>.</p>{/if}
      <p class="muted">
        {#if isOn && isHomework && room.endsAt}
          {rulesOf(rules, false)}. It closes on {formatMoment(room.endsAt)}.
        {:else if isOn}
          {rulesOf(rules)}.
          {#if rules.scoring === 'speed' || host}It ends in {formatTimeLeft(live.secondsLeft)}.{/if}
        {:else}
          {#if isHomework && room.endsAt}It closed on {formatMoment(room.endsAt)}.{/if}
          {#if host || !isHomework}
            Round {round + 1}: {rulesOf(settings).toLowerCase()}.
            {host ? '' : 'It begins when the host starts it.'}
          {/if}
        {/if}
      </p>
      {#if game?.cutOff && !isOn}
        <p>The round ended while you were in level {game.cutOff}, so that try has no result.</p>
      {/if}
      <p class="fault" role="alert">
        {host?.fault || (live.fault ? `${live.fault} Trying again…` : notice)}
      </p>
    </header>
    {#if isOn && standing && (isInMaze || !standing.finished)}
      <div class="row">
        <button
          class="button primary large"
          onclick={() => onplay(isInMaze ? undefined : standing.level)}
        >
          {isInMaze ? 'Back to the maze' : `Start level ${standing.level}`}
        </button>
        {#if !game}
          <span class="muted">
            {rules.scoring === 'care'
              ? `Take your time. ${room.mayTryAgain ? 'You can try each maze again.' : 'Each maze has one try.'}`
              : 'You have one attempt. Each level has its own clock.'}
          </span>
        {/if}
      </div>
    {/if}
    {#if host}
      <div class="row">
        <Later part={import('./host/RoundButton.svelte')}>
          {#snippet children(RoundButton)}<RoundButton {host} {room} />{/snippet}
        </Later>
        {#if round > 0}<button class="button" onclick={onreport}>Report</button>{/if}
      </div>
    {/if}
    {#if !seat && !host}<JoinForm {room} isHost={false} />{/if}
    {#if seat?.presence === 'left'}<OwnSeat {live} {seat} />{/if}
    {#if rules.goal && room.progress}<div class="goal">
        <Later part={import('./ClassGoal.svelte')}>
          {#snippet children(ClassGoal)}<ClassGoal {room} />{/snippet}
        </Later>
      </div>{/if}
  </div>
  {#if !host && (isRanked(rules) || room.teams) && players.length > 0}
    <Standings {room} ownId={standing?.id} />
  {/if}
  <div class="column side">
    {#if game && hasResults}
      <Later part={import('./OwnResults.svelte')}>
        {#snippet children(OwnResults)}<OwnResults
            {game}
            isOver={!isOn}
            onagain={isOn && room.mayTryAgain ? onplay : undefined}
          />{/snippet}
      </Later>
    {/if}
    {#if host}<Later part={import('./host/HostPanel.svelte')}>
        {#snippet children(HostPanel)}<HostPanel {host} {room} />{/snippet}
      </Later>{/if}
    {#if host && !seat && !room.seats}<JoinForm {room} isHost />{/if}
    {#if seat?.presence === 'here'}<div><OwnSeat {live} {seat} /></div>{/if}
  </div>
  <!-- On a phone the host's controls must not lie under a whole class's names. -->
  {#if host}<Later part={import('./host/Register.svelte')}>
      {#snippet children(Register)}<Register {room} ownId={standing?.id} {host} />{/snippet}
    </Later>{/if}
</div>

<style>
  .page,
  .column,
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1.25rem;
  }
  .page {
    gap: 1.5rem 4rem;
    padding-top: clamp(1rem, 2.5vw, 2rem);
  }
  header {
    gap: 0.3rem;
  }
  .goal {
    max-width: 16rem;
  }
  h1 {
    overflow-wrap: anywhere;
  }
  strong {
    color: var(--ink);
  }
  @media (width >= 56rem) {
    .page {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }
    .side {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
