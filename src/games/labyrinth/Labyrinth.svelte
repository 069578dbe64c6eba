<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { isWithin } from '#client/input/keyboard.ts';
  import { OnDemand } from '#client/on-demand.svelte.ts';
  import NotLoaded from '#components/ui/NotLoaded.svelte';
  import { asksForNoClock, withNoClock } from '#formats/no-clock.ts';
  import Moment from './ending/Moment.svelte';
  import { resumeOpened, type Opened } from './kinds/opened.ts';
  import { entersBoard } from './kinds/run.ts';
  import GameFrame from './board/GameFrame.svelte';
  import { Settings } from './board/settings.svelte.ts';
  import Challenge from './race/Challenge.svelte';
  import DailyOffer from './screens/DailyOffer.svelte';
  import Lobby from './screens/Lobby.svelte';
  import Menus, { type DialogName } from './screens/Menus.svelte';
  import Playing from './screens/Playing.svelte';
  import PracticeDialog from './screens/PracticeDialog.svelte';
  import SettingsDialog from './screens/SettingsDialog.svelte';
  import ShelfDialog from './screens/ShelfDialog.svelte';
  import { resultWords } from './screens/words.ts';
  import { waitingDailyLevel, whenDailyCloses } from './session/daily.ts';
  import { Launcher } from './session/launcher.svelte.ts';
  import { DAILY_LINK, readLink } from './session/links.ts';

  /** The lobby's picture and its links to other pages, both made when the site is built. */
  const { children, elsewhere }: { children?: Snippet; elsewhere?: Snippet } = $props();

  const launcher = new Launcher();
  const { session } = launcher;
  const settings = new Settings();
  const openDialog = new OnDemand(() => import('./open/OpenDialog.svelte'));
  const summary = new OnDemand(() => import('./ending/Summary.svelte'));
  let isReady = $state(false);
  let dialog = $state<DialogName>();
  let given = $state.raw<{ content: string | File }>();

  const { game, kind } = $derived(session);
  const { porch, run } = $derived(launcher);
  const phase = $derived(game?.phase.name);
  const address = $derived(kind?.address ?? (porch.name === 'daily' ? DAILY_LINK : undefined));
  const isUntimed = $derived(game?.timed === false);
  const countingDate = $derived(run && !run.record && entersBoard(run) && run.daily?.date);

  const announcement = $derived.by(() => {
    if (game?.phase.name === 'playing')
      return `${kind?.lastLevel ? `Level ${game.level}` : 'The maze'} has begun.`;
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

  function play(opened: Opened): void {
    closeDialog();
    session.restore(resumeOpened(opened, false));
  }

  /** From one schema's link to another's, the browser loads no new page. */
  function onhashchange(): void {
    const link = readLink(location);
    if (link.kind === 'opened') launcher.open(link, false);
  }

  onMount(() => {
    const stopFollowing = launcher.follow();
    const link = readLink(location);
    const [visit] = performance.getEntriesByType('navigation') as (
      PerformanceNavigationTiming | undefined
    )[];
    if (link.kind === 'choose-file') chooseFile();
    else if (link.kind === 'choose-practice') choosePractice();
    else launcher.open(link, visit !== undefined && visit.type !== 'navigate');
    isReady = true;
    return stopFollowing;
  });

  // It is fetched after the first level, so that it is at hand if the network fails later.
  $effect(() => {
    if (phase === 'result' || phase === 'over') void summary.load();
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
  onpagehide={() => session.saveSteps()}
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => takeFrom(event, event.dataTransfer)}
  onpaste={(event) => takeFrom(event, event.clipboardData)}
/>
<svelte:document onvisibilitychange={() => session.setPaused(document.hidden)} />

<GameFrame isInLevel={game !== undefined && phase !== 'over'}>
  {#snippet bar()}
    <Menus
      {launcher}
      {isReady}
      ondialog={(name) => (name === 'open' ? chooseFile() : (dialog = name))}
    />
  {/snippet}
  {#key session.round}
    {#if game && kind && phase !== 'over'}
      <Playing {launcher} {game} {kind} {settings} />
    {:else if game}
      {#if summary.current && game.mode !== 'open'}
        <summary.current.default {launcher} {game} onpractice={choosePractice} />
      {/if}
    {:else if porch.name === 'lobby'}
      <Lobby
        disabled={!isReady}
        linkFault={porch.fault}
        isOpening={porch.isOpening}
        dailyLevel={isReady ? waitingDailyLevel() : undefined}
        {children}
        {elsewhere}
        onopen={() => chooseFile()}
        onnewgame={() => launcher.newGame()}
        ondaily={() => launcher.playDaily()}
        onpractice={choosePractice}
      />
    {:else if porch.name === 'daily'}
      <DailyOffer {launcher} late={porch.late} note={porch.note} {children} />
    {:else}
      <Challenge {launcher} ghost={porch.ghost} reply={porch.reply} {children} />
    {/if}
    {#if game && kind}
      <Moment {game} {kind} known={session.takenUp} />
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
  <PracticeDialog onstart={(options) => launcher.practise(options)} onclose={closeDialog} />
{:else if dialog === 'shelf'}
  <ShelfDialog onchoose={(game) => launcher.takeUp(game)} onclose={closeDialog} />
{:else if dialog === 'settings'}
  <SettingsDialog {settings} onclose={closeDialog} />
{/if}

<style>
  .not-loaded {
    position: absolute;
    inset: 0.5rem 0.5rem auto;
    padding: 0.6rem 0.9rem;
  }
</style>
