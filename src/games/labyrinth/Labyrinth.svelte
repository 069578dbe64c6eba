<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { WORKSHOP_PATH } from '../../client/addresses.ts';
  import { messageOf } from '../../client/background.ts';
  import { isWithin } from '../../client/input/keyboard.ts';
  import { OnDemand } from '../../client/on-demand.svelte.ts';
  import MenuBar, { type Menu } from '../../components/ui/MenuBar.svelte';
  import NotLoaded from '../../components/ui/NotLoaded.svelte';
  import { openedGame, resumeOpened, type Opened } from './kinds/opened.ts';
  import { waitingDailyLevel } from './kinds/run.ts';
  import { openLink } from './open/open-link.ts';
  import OpenedSteps from './open/OpenedSteps.svelte';
  import { Settings } from './play/settings.svelte.ts';
  import Level from './screens/Level.svelte';
  import Lobby from './screens/Lobby.svelte';
  import NextSteps from './screens/NextSteps.svelte';
  import PracticeDialog from './screens/PracticeDialog.svelte';
  import { saveSchema } from './screens/save-schema.ts';
  import SettingsDialog from './screens/SettingsDialog.svelte';
  import Summary from './screens/Summary.svelte';
  import { resultWords } from './screens/words.ts';
  import { latestSchema } from './state/game.ts';
  import { Launcher } from './state/launcher.svelte.ts';
  import { readLink, type SchemaSource } from './state/links.ts';

  /** The lobby's picture, drawn when the site is built. */
  const { children }: { children?: Snippet } = $props();

  const launcher = new Launcher();
  const { session } = launcher;
  const settings = new Settings();
  const openDialog = new OnDemand(() => import('./open/OpenDialog.svelte'));
  let isReady = $state(false);
  let linkFault = $state<string>();
  let dialog = $state<'practice' | 'settings' | 'open'>();
  let isOpening = $state(false);
  let given = $state.raw<{ content: string | File }>();

  const { game, kind } = $derived(session);
  const isInLevel = $derived(game !== undefined && game.phase.name !== 'over');
  const shownSchema = $derived(game && latestSchema(game));
  const address = $derived(kind?.address);

  const announcement = $derived.by(() => {
    if (game?.phase.name === 'playing')
      return `${kind?.lastLevel ? `Level ${game.level}` : 'The maze'} has begun.`;
    return game?.phase.name === 'result' ? resultWords(game) : '';
  });

  const choosePractice = (): void => void (dialog = 'practice');
  const closeDialog = (): void => (dialog = undefined);

  const menus: Menu[] = $derived([
    {
      text: 'File',
      items: [
        { text: 'New game', action: () => launcher.newGame() },
        ...(launcher.shelved
          ? [{ text: 'Back to last game', action: () => launcher.unshelve() }]
          : []),
        { text: 'Daily', action: () => void launcher.daily() },
        { text: 'Practice', action: choosePractice },
        { text: 'Open game', action: () => chooseFile() },
        { text: 'Generate', href: WORKSHOP_PATH },
        {
          text: 'Save schema',
          action: () => shownSchema && saveSchema(shownSchema, kind?.tiled),
          disabled: !shownSchema,
        },
      ],
    },
    {
      text: 'Options',
      items: [
        { text: 'Records', href: '/records/' },
        { text: 'Settings', action: () => (dialog = 'settings') },
        { text: 'Switch player', href: '/player/' },
      ],
    },
    {
      text: 'Help',
      items: [
        { text: 'Help', href: '/help/' },
        { text: 'About', href: '/about/' },
        { text: 'All games', href: '/#games' },
      ],
    },
  ]);

  function tryAgain(): void {
    if (game?.mode === 'open') session.play(openedGame(game.opened));
    else if (game?.mode === 'practice') launcher.practise(game);
  }

  function onunranked(): void {
    if (game?.mode === 'ranked') launcher.continueUnranked(game);
  }

  function showFault(error: unknown): void {
    linkFault = messageOf(error);
  }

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

  function play(opened: Opened, isReload = false): void {
    closeDialog();
    session.restore(resumeOpened(opened, isReload));
  }

  async function followLink(source: SchemaSource, isReload: boolean): Promise<void> {
    session.leave();
    linkFault = undefined;
    isOpening = true;
    const opened = await openLink(source).catch(showFault);
    if (opened && !game) play(opened, isReload);
    isOpening = false;
  }

  /** From one schema's link to another's, the browser loads no new page. */
  function onhashchange(): void {
    const link = readLink(location);
    if (link.kind === 'opened') void followLink(link.source, false);
  }

  onMount(() => {
    const link = readLink(location);
    const [visit] = performance.getEntriesByType('navigation') as (
      PerformanceNavigationTiming | undefined
    )[];
    const isReload = visit !== undefined && visit.type !== 'navigate';
    if (link.kind === 'broken') linkFault = link.fault;
    else if (link.kind === 'practice') launcher.resumePractice(link.options, isReload);
    else if (link.kind === 'daily') void launcher.daily(isReload);
    else if (link.kind === 'race') launcher.race(link.id, isReload).catch(showFault);
    else if (link.kind === 'opened') void followLink(link.source, isReload);
    else if (link.kind === 'choose-file') chooseFile();
    else if (link.kind === 'choose-practice') choosePractice();
    else if (!launcher.resume(isReload) && link.kind === 'play') launcher.newGame();
    isReady = true;
  });

  // The address always opens what is on screen, so a practice level can be shared as it is.
  $effect(() => {
    if (address) history.replaceState(null, '', address);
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

<div class={['labyrinth', { 'in-level': isInLevel }]}>
  <MenuBar title="Labyrinth" {menus} disabled={!isReady} />
  <main>
    {#key session.round}
      {#if !game || !kind}
        <Lobby
          disabled={!isReady}
          {linkFault}
          {isOpening}
          dailyLevel={isReady ? waitingDailyLevel() : undefined}
          {children}
          onopen={() => chooseFile()}
          onnewgame={() => launcher.newGame()}
          ondaily={() => launcher.daily()}
          onpractice={choosePractice}
        />
      {:else if game.mode === 'open'}
        <Level {session} {game} {kind} {settings}>
          {#snippet leave()}<button class="button quiet" onclick={tryAgain}>
              Start again
            </button>{/snippet}
          <OpenedSteps opened={game.opened} onagain={tryAgain} />
        </Level>
      {:else if isInLevel}
        <Level {session} {game} {kind} {settings} {onunranked}>
          {#snippet leave()}<button class="button quiet" onclick={() => session.endGame()}>
              End game
            </button>{/snippet}
          <NextSteps
            onnext={() => session.nextLevel()}
            onend={() => session.endGame()}
            onagain={game.mode === 'practice' ? tryAgain : undefined}
          />
        </Level>
      {:else}
        <Summary {launcher} {game} onpractice={choosePractice} />
      {/if}
    {/key}
    {#if openDialog.hasFailed}
      <div class="not-loaded card"><NotLoaded /></div>
    {/if}
    <p class="visually-hidden" aria-live="polite">{announcement}</p>
  </main>
</div>

{#if dialog === 'open' && openDialog.current}
  <openDialog.current.default {given} onplay={play} onclose={closeDialog} />
{:else if dialog === 'practice'}
  <PracticeDialog onstart={(options) => launcher.practise(options)} onclose={closeDialog} />
{:else if dialog === 'settings'}
  <SettingsDialog {settings} onclose={closeDialog} />
{/if}

<style>
  .labyrinth {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 100dvh;
  }
  main {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .not-loaded {
    position: absolute;
    inset: 0.5rem 0.5rem auto;
    padding: 0.6rem 0.9rem;
  }
  .in-level {
    height: 100dvh;
  }
  /* A swipe that misses the board must not reload the page. */
  :global(html:has(.in-level)),
  :global(body:has(.in-level)) {
    overscroll-behavior: none;
  }
</style>
