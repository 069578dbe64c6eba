<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { isWithin } from '#client/input/keyboard.ts';
  import { OnDemand } from '#client/on-demand.svelte.ts';
  import NotLoaded from '#components/ui/NotLoaded.svelte';
  import { asksForNoClock, withNoClock } from '#formats/no-clock.ts';
  import Later from '#components/ui/Later.svelte';
  import { isReturnVisit, MAZE_PATH } from '#client/addresses.ts';
  import { addressOf } from './series/ten-levels.ts';
  import { raceOptions } from './series/practice-game.ts';
  import { entersBoard } from './series/run-game.ts';
  import GameFrame from './board/GameFrame.svelte';
  import { Settings } from './board/settings.svelte.ts';
  import Lobby from './screens/Lobby.svelte';
  import Menus, { type DialogName } from './screens/Menus.svelte';
  import Playing from './screens/Playing.svelte';
  import { resultWords } from './screens/words.ts';
  import { waitingDailyLevel, whenDailyCloses } from './session/daily.ts';
  import { Launcher } from './session/launcher.svelte.ts';
  import { DAILY_LINK, readLink } from './session/links.ts';

  /** The lobby's picture and its links to other pages, both made when the site is built. */
  const { children: picture, elsewhere }: { children?: Snippet; elsewhere?: Snippet } = $props();

  const launcher = new Launcher();
  const { session } = launcher;
  const settings = new Settings();
  const openDialog = new OnDemand(() => import('./open/OpenDialog.svelte'));
  const summary = new OnDemand(() => import('./ending/Summary.svelte'));
  const moment = new OnDemand(() => import('./ending/Moment.svelte'));

  let isReady = $state(false);
  let dialog = $state<DialogName>();
  let given = $state.raw<{ content: string | File }>();

  const { game, series } = $derived(session);
  const { porch, run } = $derived(launcher);
  const phase = $derived(game?.phase.name);
  const address = $derived(
    game ? addressOf(game) : porch.name === 'daily' ? DAILY_LINK : undefined,
  );
  const isUntimed = $derived(game?.timed === false);
  const countingDate = $derived(run && !run.record && entersBoard(run) && run.daily?.date);

  const announcement = $derived.by(() => {
    if (game?.phase.name === 'playing') return `Level ${game.level} has begun.`;
    return game?.phase.name === 'result' ? resultWords(game) : '';
  });

  const choosePractice = (): void => void (dialog = 'practice');
  const closeDialog = (): void => (dialog = undefined);

  function chooseFile(content?: string | File): void {
    given = content === undefined ? undefined : { content };
    dialog = 'open';
    void openDialog.load();
  }

  function takeFrom(event: DragEvent | ClipboardEvent, data: DataTransfer | null): void {
    const text = isWithin(event, 'input, textarea') ? '' : data?.getData('text');
    // A spreadsheet copies its cells as text and as a picture, so text comes first in a paste.
    const content = (event.type === 'paste' && text) || data?.files.item(0) || text;
    if (!content || (event.type === 'paste' && isWithin(event, 'input, textarea'))) return;
    event.preventDefault();
    chooseFile(content);
  }

  function play(code: string): void {
    closeDialog();
    location.assign(`${MAZE_PATH}#schema=${code}`);
  }

  /** From one link to another that differs only after its "#", the browser loads no new page. */
  function onhashchange(): void {
    const link = readLink(location);
    if (link.kind === 'single' || link.kind === 'race') launcher.open(link, false);
  }

  onMount(() => {
    const stop = session.watch();
    const link = readLink(location);
    if (link.kind === 'choose-file') chooseFile();
    else if (link.kind === 'choose-practice') choosePractice();
    else launcher.open(link, isReturnVisit());
    isReady = true;
    return stop;
  });

  // They are fetched after the first level, so that they are at hand if the network fails later.
  $effect(() => {
    if (phase === 'result' || phase === 'over') void Promise.all([moment.load(), summary.load()]);
  });

  // The address always opens what is on screen, so a practice level can be shared as it is.
  $effect(() => {
    if (!address) return;
    const hidesClock = isUntimed && asksForNoClock(location.search);
    history.replaceState(null, '', hidesClock ? withNoClock(address) : address);
  });

  $effect(() => {
    if (!countingDate) return;
    return whenDailyCloses(countingDate, () =>
      launcher.changeRun((run) => ({ ...run, daily: { ...run.daily, isClosed: true } })),
    );
  });
</script>

<svelte:window
  {onhashchange}
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => takeFrom(event, event.dataTransfer)}
  onpaste={(event) => takeFrom(event, event.clipboardData)}
/>

<GameFrame isInLevel={game !== undefined && phase !== 'over'}>
  {#snippet bar()}
    <Menus
      {launcher}
      {isReady}
      ondialog={(name) => (name === 'open' ? chooseFile() : (dialog = name))}
    />
  {/snippet}
  {#key session.round}
    {#if game && series && phase !== 'over'}
      <Playing {launcher} {game} {series} {settings} />
    {:else if game}
      {#if summary.current}
        <summary.current.default {launcher} {game} onpractice={choosePractice} />
      {/if}
    {:else if porch.name === 'lobby'}
      <Lobby
        disabled={!isReady}
        linkFault={porch.fault}
        isOpening={porch.isOpening}
        dailyLevel={isReady ? waitingDailyLevel() : undefined}
        children={picture}
        {elsewhere}
        onopen={() => chooseFile()}
        onnewgame={() => launcher.newGame()}
        ondaily={() => launcher.playDaily()}
        onpractice={choosePractice}
      />
    {:else if porch.name === 'daily'}
      <Later part={import('./screens/DailyOffer.svelte')}>
        {#snippet children(DailyOffer)}<DailyOffer
            {launcher}
            late={porch.late}
            note={porch.note}
            children={picture}
          />{/snippet}
      </Later>
    {:else}
      {const { ghost, reply } = $derived(porch)}
      <Later part={import('./race/Challenge.svelte')}>
        {#snippet children(Challenge)}<Challenge
            {ghost}
            {reply}
            children={picture}
            onrace={() => launcher.practise(raceOptions(ghost))}
          />{/snippet}
      </Later>
    {/if}
    {#if game && series && moment.current}
      <moment.current.default {game} {series} known={session.restored} />
    {/if}
  {/key}
  {#if openDialog.hasFailed || (summary.hasFailed && phase === 'over')}
    <div class="not-loaded card"><NotLoaded /></div>
  {/if}
  <p class="visually-hidden" aria-live="polite">{announcement}</p>
</GameFrame>

{#if dialog === 'open' && openDialog.current}
  <openDialog.current.default {given} onplay={play} onclose={closeDialog} />
{:else if dialog === 'practice'}
  <Later part={import('./screens/PracticeDialog.svelte')}>
    {#snippet children(PracticeDialog)}<PracticeDialog
        onstart={(options) => launcher.practise(options)}
        onclose={closeDialog}
      />{/snippet}
  </Later>
{:else if dialog === 'shelf'}
  <Later part={import('./screens/ShelfDialog.svelte')}>
    {#snippet children(ShelfDialog)}<ShelfDialog
        shown={game}
        onchoose={(game) => launcher.takeUp(game)}
        onclose={closeDialog}
      />{/snippet}
  </Later>
{:else if dialog === 'settings'}
  <Later part={import('./screens/SettingsDialog.svelte')}>
    {#snippet children(SettingsDialog)}<SettingsDialog {settings} onclose={closeDialog} />{/snippet}
  </Later>
{/if}

<style>
  .not-loaded {
    position: absolute;
    inset: 0.5rem 0.5rem auto;
    padding: 0.6rem 0.9rem;
  }
</style>
