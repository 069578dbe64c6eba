<script lang="ts">
  import { formatCount } from '#formats/words.ts';
  import { inFragment } from '#client/addresses.ts';
  import { messageOf } from '#client/faults.ts';
  import { randomSecret, randomSeed } from '#client/random-text.ts';
  import { createRoom, type ChangeRoomRequest } from '#games/labyrinth/room/room-api.ts';
  import { rememberRoom } from '#games/labyrinth/room/saved-rooms.ts';
  import { rulesOf } from '../words.ts';
  import Choices from './Choices.svelte';
  import MazeList from './MazeList.svelte';
  import { changed, draftFor, requestFor, savedSetUp, type Draft } from './set-up.ts';
  import SettingsFields from './SettingsFields.svelte';

  const { onmade }: { onmade: (code: string) => void } = $props();

  const usual = draftFor('lesson', 8, randomSeed());
  const last = savedSetUp.load();
  /** From "Race this maze". */
  const brought = inFragment('maze');
  /** A maze with questions is brought as a calm lesson, and not as a race. */
  const rules =
    inFragment('scoring') === 'care'
      ? changed(usual.settings, { scoring: 'care' })
      : usual.settings;

  /** A maze that was brought leaves the saved set-up alone, unless it is added to it. */
  let isApart = $state(brought !== undefined);
  let draft = $state.raw<Draft>(
    brought ? { settings: { ...rules, mazes: [brought] } } : (last ?? usual),
  );
  /** It stays until the set-up changes, so that trying again finds a room whose answer was lost. */
  let token = randomSecret();
  let isBusy = $state(false);
  let fault = $state('');
  let more: HTMLDetailsElement;

  const { purpose, age, settings } = $derived(draft);

  function set(next: Draft): void {
    [draft, token, fault] = [next, randomSecret(), ''];
    if (!isApart) savedSetUp.update(() => next);
  }

  const change = (changes: ChangeRoomRequest): void =>
    set({ ...draft, settings: changed(settings, changes) });

  function addToLast(to: Draft, link: string): void {
    isApart = false;
    set({ ...to, settings: { ...to.settings, mazes: [...(to.settings.mazes ?? []), link] } });
    history.replaceState(null, '', location.pathname);
  }

  async function make(): Promise<void> {
    // A class list that can't be read yet must not leave the room open to all.
    const unread = more.querySelector<HTMLTextAreaElement>('textarea:invalid');
    if (unread) {
      more.open = true;
      unread.reportValidity();
      return;
    }
    [isBusy, fault] = [true, ''];
    try {
      const { code, hostToken } = await createRoom(requestFor(settings), token);
      rememberRoom(code, { hostToken });
      if (!isApart) savedSetUp.update(() => draft);
      onmade(code);
    } catch (error) {
      fault = messageOf(error);
    }
    isBusy = false;
  }
</script>

<div class="set-up">
  {#if !isApart}
    <Choices
      label="What for?"
      value={purpose}
      options={[
        ['lesson', 'A lesson'],
        ['homework', 'Homework'],
        ['party', 'A party'],
      ]}
      onchange={(next) => set(draftFor(next, age ?? 8, randomSeed(), settings))}
    />
    <Choices
      label="Age"
      value={age}
      options={[
        [4, '4 to 5'],
        [6, '6 to 7'],
        [8, '8 to 10'],
        [11, '11 up'],
      ]}
      onchange={(next) => set(draftFor(purpose ?? 'lesson', next, randomSeed(), settings))}
    />
  {/if}
  <button
    class="button primary large"
    disabled={isBusy}
    onclick={make}
    {@attach isApart && ((button) => button.focus())}
  >
    Make a room
  </button>
  <p class="muted">
    {#if settings.title}<strong><bdi>{settings.title}</bdi>.</strong>{/if}
    {rulesOf({ ...settings, mazeCount: settings.mazes?.length })}.
    {settings.scoring === 'care'
      ? 'No clock, more tries and private results.'
      : 'A race against the clock.'}
    {#if settings.scoring === 'care' && settings.pace === 'together'}A round ends after {formatCount(
        settings.minutes,
        'minute',
      )}.{/if}
    {#if settings.roster}Only the {settings.roster.length} on your class list can join.{/if}
  </p>
  {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
  {#if isApart && brought}
    <button class="button" onclick={() => addToLast(last ?? usual, brought)}>
      Add it to a set of mazes instead
    </button>
  {/if}
  <MazeList {settings} onchange={change} />
  <details bind:this={more}>
    <summary>More: title, class list, teams and time</summary>
    <SettingsFields {settings} onchange={change} />
  </details>
</div>

<style>
  .set-up {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }
  summary {
    padding-block: 0.65rem;
    font-weight: 650;
    cursor: pointer;
  }
</style>
