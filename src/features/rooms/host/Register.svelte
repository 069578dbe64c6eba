<!-- The host's list of players: who has come, who has not, and what can be set for each. -->
<script lang="ts">
  import { downloadFile } from '#client/download.ts';
  import { messageOf } from '#client/faults.ts';
  import { ask } from '#components/ui/ask.ts';
  import Dialog from '#components/ui/Dialog.svelte';
  import { MAX_HOST_TEXT_LENGTH } from '#engine/room/settings.ts';
  import { formatMoment } from '#formats/words.ts';
  import {
    makePass,
    readTable,
    removePlayer,
    type RoomBody,
    type SeatBody,
  } from '#games/labyrinth/room/room-api.ts';
  import Standings from '../Standings.svelte';
  import { spacedCode, teamName } from '../words.ts';
  import Choices from './Choices.svelte';
  import type { Host } from './host.svelte.ts';

  const { room, host, ownId }: { room: RoomBody; host: Host; ownId?: string } = $props();

  let openId = $state<string>();
  let pass = $state('');
  let fault = $state('');

  const seatOf = (id?: string): SeatBody | undefined => room.players.find((seat) => seat.id === id);
  const open = $derived(seatOf(openId));
  const awaited = $derived(room.players.filter(({ presence }) => presence === 'awaited'));

  const notesOn = ({ team, difficulty = 'usual', presence, erasedAt }: SeatBody): string =>
    [
      team && teamName(team),
      difficulty !== 'usual' && `${difficulty} mazes`,
      presence === 'left' && 'has left',
      erasedAt && 'erased earlier results',
    ]
      .filter(Boolean)
      .join(', ');

  async function getPass(id: string): Promise<void> {
    fault = await makePass(host.key, id).then((answer) => {
      if (id === openId) ({ pass } = answer);
      return '';
    }, messageOf);
  }

  const downloadTable = (): void =>
    host.act(async (key) => downloadFile(`room-${key.code}.csv`, await readTable(key)));

  async function remove({ id, name }: SeatBody): Promise<void> {
    const text = `${name} leaves the room, with all their points. They can't join again under that name.`;
    if (await ask({ title: 'Remove this player?', text, yes: 'Remove', no: 'Keep' }))
      host.act((key) => removePlayer(key, id));
  }
</script>

{#snippet name(seat?: SeatBody)}
  {#if seat}
    <button
      class="name"
      aria-label="Change {seat.name}"
      onclick={() => ([openId, pass, fault] = [seat.id, '', ''])}
    >
      <bdi>{seat.name}</bdi>
    </button>
    <small class="muted">{notesOn(seat)}</small>
  {/if}
{/snippet}

<div class="register">
  <Standings {room} {ownId}>
    {#snippet nameOf({ id })}{@render name(seatOf(id))}{/snippet}
    {#if room.round > 0}<button class="button quiet" onclick={downloadTable}>
        Results as CSV
      </button>{/if}
  </Standings>
  {#if awaited.length > 0}
    <section aria-label="Not here yet">
      <h3>Not here yet: {awaited.length}</h3>
      <div class="row">
        {#each awaited as seat (seat.id)}<span>{@render name(seat)}</span>{/each}
      </div>
    </section>
  {/if}
  {#each room.erasures ?? [] as { at }, index (index)}
    <p class="muted">A player erased their name and results on {formatMoment(at)}.</p>
  {/each}
</div>

{#if open}
  {const { id } = $derived(open)}
  <Dialog title={open.name} onclose={() => (openId = undefined)}>
    {#key host.failures}
      <div class="register">
        <Choices
          label="Mazes, from their next one on"
          value={open.difficulty}
          options={[
            ['easier', 'Easier'],
            ['usual', 'Usual'],
            ['harder', 'Harder'],
          ]}
          onchange={(difficulty) => host.changePlayer(id, { difficulty })}
        />
        <p class="muted">Full marks are worth the same, and only you see who has which.</p>
        <label>
          <span class="label">Name</span>
          <input
            type="text"
            dir="auto"
            maxlength={MAX_HOST_TEXT_LENGTH}
            value={open.name}
            onchange={({ currentTarget }) => host.changePlayer(id, { name: currentTarget.value })}
          />
        </label>
        {#if room.settings.teams > 0}
          <label>
            <span class="label">Team</span>
            <select
              value={open.team}
              onchange={({ currentTarget }) =>
                host.changePlayer(id, { team: Number(currentTarget.value) })}
            >
              {#each { length: room.settings.teams }, index (index)}<option value={index + 1}>
                  {teamName(index + 1)}
                </option>{/each}
            </select>
          </label>
        {/if}
        <p class="fault" role="alert">{fault || host.fault}</p>
        {#if pass}
          <p role="status">
            Their pass is <strong data-testid="pass">{spacedCode(pass)}</strong>. It moves their
            seat to the device where it is typed, once, within a day.
          </p>
        {/if}
        <div class="row">
          {#if open.presence !== 'awaited'}<button class="button" onclick={() => getPass(id)}>
              Give a pass
            </button>{/if}
          <button class="button quiet" onclick={() => remove(open)}> Remove from the room </button>
        </div>
      </div>
    {/key}
  </Dialog>
{/if}

<style>
  .register {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.75rem;
  }
  .name {
    max-width: 100%;
    min-height: 2.75rem;
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
    text-decoration: underline;
    overflow-wrap: break-word;
  }
  h3 {
    font-size: 1.1rem;
  }
</style>
