<script lang="ts">
  import { onMount } from 'svelte';
  import { downloadText } from '../../client/download.ts';
  import { formatCount } from '../../client/format.ts';
  import MenuBar, { type Menu } from '../../components/MenuBar.svelte';
  import { formatSchema, fromSchemaObject } from '../../engine/labyrinth/schema-object.ts';
  import { playOf } from './game.ts';
  import Level from './Level.svelte';
  import { addressOf, readLink } from './links.ts';
  import Lobby from './Lobby.svelte';
  import PracticeDialog from './PracticeDialog.svelte';
  import { OUTCOME_WORDS } from './ResultCard.svelte';
  import { Session } from './session.svelte.ts';
  import { Settings } from './settings.svelte.ts';
  import SettingsDialog from './SettingsDialog.svelte';
  import Summary from './Summary.svelte';

  const session = new Session();
  const settings = new Settings();
  let isReady = $state(false);
  let linkFault = $state<string>();
  let dialog = $state<'practice' | 'settings'>();

  const game = $derived(session.game);
  const isInLevel = $derived(game !== undefined && game.phase.name !== 'over');
  const shownSchema = $derived(game && (playOf(game) ?? game.results.at(-1))?.schema);
  const address = $derived(game && addressOf(game));

  const announcement = $derived.by(() => {
    if (game?.phase.name === 'playing') return `Level ${game.level} has begun.`;
    const result = game?.phase.name === 'result' && game.results.at(-1);
    if (!result) return '';
    return `${formatCount(result.points, 'point')}: level ${result.level} was ${OUTCOME_WORDS[result.outcome]}. Press Enter to go on.`;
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
        { text: 'Save schema', action: saveSchema, disabled: !shownSchema },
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
      ],
    },
  ]);

  function showFault(error: unknown): void {
    linkFault = error instanceof Error ? error.message : String(error);
  }

  function saveSchema(): void {
    if (!shownSchema) return;
    const text = formatSchema(fromSchemaObject(shownSchema));
    downloadText(`labyrinth-level-${shownSchema.level ?? 1}.txt`, text);
  }

  onMount(() => {
    const link = readLink(location.search);
    const [visit] = performance.getEntriesByType('navigation') as (
      PerformanceNavigationTiming | undefined
    )[];
    const isReload = visit !== undefined && visit.type !== 'navigate';
    if (link.kind === 'broken') linkFault = link.fault;
    else if (link.kind === 'practice') session.resumePractice(link.options, isReload);
    else if (link.kind === 'daily') void session.daily(isReload);
    else if (link.kind === 'race') session.race(link.id, isReload).catch(showFault);
    else if (link.kind === 'choose-practice') choosePractice();
    else if (!session.resume(isReload) && link.kind === 'play') session.newGame();
    isReady = true;
  });

  // The address always opens what is on screen, so a practice level can be shared as it is.
  $effect(() => {
    if (address) history.replaceState(null, '', address);
  });
</script>

<svelte:document onvisibilitychange={() => session.setPaused(document.hidden)} />

<div class={['labyrinth', { 'in-level': isInLevel }]}>
  <MenuBar {menus} disabled={!isReady} />
  <main>
    {#key session.round}
      {#if !game}
        <Lobby
          disabled={!isReady}
          {linkFault}
          onnewgame={() => session.newGame()}
          ondaily={() => session.daily()}
          onpractice={choosePractice}
        />
      {:else if isInLevel}
        <Level {session} {settings} {game} />
      {:else}
        <Summary {session} {game} onpractice={choosePractice} />
      {/if}
    {/key}
    <p class="visually-hidden" aria-live="polite">{announcement}</p>
  </main>
</div>

{#if dialog === 'practice'}
  <PracticeDialog onstart={(options) => session.practise(options)} onclose={closeDialog} />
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
  .in-level {
    height: 100dvh;
  }
  /* A swipe that misses the board must not reload the page. */
  :global(html:has(.in-level)),
  :global(body:has(.in-level)) {
    overscroll-behavior: none;
  }
</style>
