<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { WORKSHOP_PATH } from '../../client/addresses.ts';
  import { messageOf } from '../../client/background.ts';
  import { isWithin } from '../../client/input/keyboard.ts';
  import MenuBar, { type Menu } from '../../components/ui/MenuBar.svelte';
  import NotLoaded from '../../components/ui/NotLoaded.svelte';
  import { playOf, type Opened } from './state/game.ts';
  import Level from './play/Level.svelte';
  import { addressOf, readLink, type SchemaSource } from './state/links.ts';
  import Lobby from './screens/Lobby.svelte';
  import { local, opener, screens } from './parts.ts';
  import { waitingDailyLevel } from './state/saved-games.ts';
  import { Session } from './state/session.svelte.ts';
  import { Settings } from './state/settings.svelte.ts';

  /** The lobby's picture comes ready drawn, so that the first load needs no generator. */
  const { children }: { children?: Snippet } = $props();

  /** The rest of the game comes at the first key or touch, or this long into a level. */
  const LATER_MS = 500;

  const session = new Session();
  const settings = new Settings();
  let isReady = $state(false);
  let linkFault = $state<string>();
  let dialog = $state<'practice' | 'settings' | 'open'>();
  let wantsRest = $state(false);
  let isOpening = $state(false);
  let given = $state.raw<{ content: string | File }>();

  const game = $derived(session.game);
  const isInLevel = $derived(game !== undefined && game.phase.name !== 'over');
  const needsScreens = $derived(
    dialog !== undefined || game?.phase.name === 'result' || game?.phase.name === 'over',
  );
  const shownSchema = $derived(game && (playOf(game) ?? game.results.at(-1))?.schema);
  const address = $derived(game && addressOf(game));

  const announcement = $derived.by(() => {
    if (game?.phase.name === 'playing')
      return `${game.opened ? 'The maze' : `Level ${game.level}`} has begun.`;
    return game?.phase.name === 'result' ? screens.current?.resultWords(game) : '';
  });

  const choosePractice = (): void => void (dialog = 'practice');
  const closeDialog = (): void => (dialog = undefined);

  const menus: Menu[] = $derived([
    {
      text: 'File',
      items: [
        { text: 'New game', action: () => session.newGame() },
        ...(session.shelved
          ? [{ text: 'Back to last game', action: () => session.unshelve() }]
          : []),
        { text: 'Daily', action: () => void session.daily() },
        { text: 'Practice', action: choosePractice },
        { text: 'Open game', action: () => chooseFile() },
        { text: 'Generate', href: WORKSHOP_PATH },
        { text: 'Save schema', action: () => void saveSchema(), disabled: !shownSchema },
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

  function showFault(error: unknown): void {
    linkFault = messageOf(error);
  }

  async function saveSchema(): Promise<void> {
    if (shownSchema) (await screens.load())?.saveSchema(shownSchema, game?.opened?.tiled);
  }

  function chooseFile(content?: string | File): void {
    given = content === undefined ? undefined : { content };
    dialog = 'open';
    void opener.load();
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
    if (opener.current) session.restore(opener.current.gameOn(opened, isReload));
  }

  async function openLink(source: SchemaSource, isReload: boolean): Promise<void> {
    session.leave();
    linkFault = undefined;
    isOpening = true;
    const [parts] = await Promise.all([opener.load(), local.load()]);
    const opened = await parts?.openLink(source).catch(showFault);
    if (opened && !game) play(opened, isReload);
    isOpening = false;
  }

  /** From one schema's link to another's, the browser loads no new page. */
  function onhashchange(): void {
    const link = readLink(location);
    if (link.kind === 'opened') void openLink(link.source, false);
  }

  onMount(() => {
    const link = readLink(location);
    const [visit] = performance.getEntriesByType('navigation') as (
      PerformanceNavigationTiming | undefined
    )[];
    const isReload = visit !== undefined && visit.type !== 'navigate';
    if (link.kind === 'broken') linkFault = link.fault;
    else if (link.kind === 'practice') session.resumePractice(link.options, isReload);
    else if (link.kind === 'daily') void session.daily(isReload);
    else if (link.kind === 'race') session.race(link.id, isReload).catch(showFault);
    else if (link.kind === 'opened') void openLink(link.source, isReload);
    else if (link.kind === 'choose-file') chooseFile();
    else if (link.kind === 'choose-practice') choosePractice();
    else if (!session.resume(isReload) && link.kind === 'play') session.newGame();
    isReady = true;
  });

  $effect(() => {
    if (isInLevel) setTimeout(() => (wantsRest = true), LATER_MS);
  });

  // They come early, so that a game can go on if the network then fails.
  $effect(() => {
    if (wantsRest || needsScreens) void Promise.all([local.load(), screens.load()]);
  });

  // The address always opens what is on screen, so a practice level can be shared as it is.
  $effect(() => {
    if (address) history.replaceState(null, '', address);
  });
</script>

<svelte:window
  {onhashchange}
  onpagehide={() => session.saveSteps()}
  onkeydown={() => (wantsRest = true)}
  onpointerdown={() => (wantsRest = true)}
  onclick={() => (wantsRest = true)}
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => takeFrom(event, event.dataTransfer)}
  onpaste={(event) => takeFrom(event, event.clipboardData)}
/>
<svelte:document onvisibilitychange={() => session.setPaused(document.hidden)} />

<div class={['labyrinth', { 'in-level': isInLevel }]}>
  <MenuBar title="Labyrinth" {menus} disabled={!isReady} />
  <main>
    {#key session.round}
      {#if !game}
        <Lobby
          disabled={!isReady}
          {linkFault}
          {isOpening}
          dailyLevel={isReady ? waitingDailyLevel() : undefined}
          {children}
          onopen={() => chooseFile()}
          onnewgame={() => session.newGame()}
          ondaily={() => session.daily()}
          onpractice={choosePractice}
        />
      {:else if isInLevel}
        <Level {session} {settings} {game} />
      {:else if screens.current}
        <screens.current.Summary {session} {game} onpractice={choosePractice} />
      {/if}
    {/key}
    {#if (screens.hasFailed && needsScreens) || opener.hasFailed || (local.hasFailed && game && game.mode !== 'ranked')}
      <div class="not-loaded card"><NotLoaded /></div>
    {/if}
    <p class="visually-hidden" aria-live="polite">{announcement}</p>
  </main>
</div>

{#if dialog === 'open' && opener.current}
  <opener.current.OpenDialog {given} onplay={play} onclose={closeDialog} />
{:else if dialog === 'practice' && screens.current}
  <screens.current.PracticeDialog
    onstart={(options) => session.practise(options)}
    onclose={closeDialog}
  />
{:else if dialog === 'settings' && screens.current}
  <screens.current.SettingsDialog {settings} onclose={closeDialog} />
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
