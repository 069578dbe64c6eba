<!-- A room, for anyone who is not in a level: what is happening, who is there, and what to do next. -->
<script lang="ts">
  import { messageOf } from '#client/background.ts';
  import type { RoomBody } from '#client/room-api.ts';
  import { knownRoom, leaveRoom } from '#games/labyrinth/room/saved-rooms.ts';
  import { ask } from '#components/ui/ask.ts';
  import type { Standing } from '#engine/room/standings.ts';
  import { formatCount } from '#formats/words.ts';
  import type { Host } from './host.svelte.ts';
  import HostPanel from './HostPanel.svelte';
  import Invitation from './Invitation.svelte';
  import JoinForm from './JoinForm.svelte';
  import type { LiveRoom } from './live-room.svelte.ts';
  import type { OwnRound } from './own-round.svelte.ts';
  import OwnResults from './OwnResults.svelte';
  import RoundButton from './RoundButton.svelte';
  import Standings from './Standings.svelte';
  import { formatTimeLeft, placeOf, rulesOf, spacedCode, verdictOf } from './words.ts';

  interface Props {
    live: LiveRoom;
    room: RoomBody;
    own: OwnRound;
    standing?: Standing;
    host?: Host;
    /** Something to tell the player first. */
    notice: string;
    onplay: () => void;
  }

  const { live, room, own, standing, host, notice, onplay }: Props = $props();
  const { code, round, settings } = $derived(room);
  const known = $derived(knownRoom(code));
  const isOn = $derived(live.state === 'playing');
  const results = $derived(own.game?.results);
  const hasFinished = $derived(own.game?.phase.name === 'over' || standing?.finished);
  let fault = $state('');

  const title = $derived.by(() => {
    if (!standing && !host) return room.locked ? 'Locked' : 'Join the race';
    if (live.state === 'finished') return verdictOf(room);
    if (isOn) return hasFinished ? 'You have finished' : `Round ${round} is on`;
    if (!host) return 'You are in';
    return room.standings.length === 0 ? 'Your room is ready' : 'Start when all are in';
  });

  /** The board or the form that had the focus has gone. */
  function catchFocus(heading: HTMLElement): void {
    if (standing && document.activeElement === document.body)
      heading.focus({ preventScroll: true });
  }

  async function leave(): Promise<void> {
    const text = 'Your name and all your points in it are deleted.';
    if (!known || !(await ask({ title: 'Leave this room?', text, yes: 'Leave', no: 'Stay' })))
      return;
    fault = await leaveRoom(known).then(() => '', messageOf);
    void live.refresh();
  }
</script>

<div class="page settling">
  <div class="column">
    <header>
      <p class="label">Room {spacedCode(code)}</p>
      <h1 tabindex="-1" {@attach catchFocus}>{title}</h1>
      {#if standing && standing.points > 0}
        <p class="lead">
          You {isOn ? 'are' : 'came'} <strong>{placeOf(standing, room)}</strong>, with {formatCount(
            standing.points,
            'point',
          )}.
        </p>
      {:else if standing}
        <p class="lead">You play as <strong><bdi>{standing.name}</bdi></strong>.</p>
      {/if}
      <p class="muted">
        {#if isOn}
          {rulesOf(room.roundSettings ?? settings)}. It ends in {formatTimeLeft(live.secondsLeft)}.
        {:else}
          Round {round + 1}: {rulesOf(settings).toLowerCase()}.
          {host ? '' : 'It begins when the host starts it.'}
        {/if}
      </p>
      <p class="fault" role="alert">
        {live.fault ? `${live.fault} Trying again…` : host?.fault || fault || notice}
      </p>
    </header>
    {#if isOn && standing && !hasFinished}
      <div class="row">
        <button class="button primary large" onclick={onplay}>
          {own.game ? 'Back to the maze' : `Start level ${standing.level}`}
        </button>
        {#if !own.game}<span class="muted">
            You have one attempt. Each level has its own clock.
          </span>{/if}
      </div>
    {/if}
    {#if host}<div class="row"><RoundButton {host} {room} /></div>{/if}
    {#if !known?.player && !host}<JoinForm {room} isHost={false} />{/if}
  </div>
  {#if !host}<Standings {room} ownId={standing?.id} />{/if}
  <div class="column side">
    {#if results?.length}<OwnResults {results} />{/if}
    <Invitation {code} isLocked={room.locked} />
    {#if host}<HostPanel {host} {room} />{/if}
    {#if host && !known?.player}<JoinForm {room} isHost />{/if}
    {#if known?.player}<div>
        <button class="button quiet" onclick={leave}>Leave the room</button>
      </div>{/if}
  </div>
  <!-- On a phone the host's controls must not lie under a whole class's names. -->
  {#if host}<Standings {room} ownId={standing?.id} {host} />{/if}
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
