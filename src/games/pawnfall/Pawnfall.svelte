<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { attempt } from '#client/attempt.ts';
  import Dialog from '#components/ui/Dialog.svelte';
  import MenuBar, { type Menu } from '#components/ui/MenuBar.svelte';
  import type { Chessboard } from '#engine/pawnfall/chessboard.ts';
  import BestsDialog from './BestsDialog.svelte';
  import GamesDialog from './GamesDialog.svelte';
  import LayoutDialog from './LayoutDialog.svelte';
  import { layoutOfLink, linkTo } from './links.ts';
  import Reserve from './Reserve.svelte';
  import { Session } from './session.svelte.ts';
  import ShareDialog from './ShareDialog.svelte';
  import { onShortcut } from './shortcuts.ts';
  import Table from './Table.svelte';
  import { boardWords } from './words.ts';

  const session = new Session();
  let dialog = $state<'layout' | 'games' | 'share' | 'bests' | 'reserve'>();
  let readOut = $state.raw<Chessboard>();

  const { game, layout, lastGame } = $derived(session);
  const address = $derived(game && linkTo(layout));
  const onclose = (): void => (dialog = undefined);

  const menus: Menu[] = $derived([
    {
      text: 'Game',
      items: [
        { text: 'New layout', action: () => (dialog = 'layout') },
        { text: 'Daily layout', action: () => void session.openDaily() },
        { text: 'Start again', action: () => session.restart() },
        {
          text: 'Back to last game',
          action: () => session.open(lastGame?.layout),
          disabled: !lastGame,
        },
        { text: 'Games under way', action: () => (dialog = 'games') },
      ],
    },
    {
      text: 'Options',
      items: [
        { text: 'Share layout', action: () => (dialog = 'share'), disabled: !layout },
        { text: 'Personal bests', action: () => (dialog = 'bests') },
        { text: 'Switch player', href: '/player/#players' },
      ],
    },
    {
      text: 'Help',
      items: [
        { text: 'Guided game', action: () => session.openGuide() },
        { text: 'Help', href: '/help/#pawnfall' },
        { text: 'About', href: '/about/' },
        { text: 'All games', href: '/#games' },
      ],
    },
  ]);

  /** Empties the region first, since a screen reader says nothing when the same text is set again. */
  async function readBoard(): Promise<void> {
    readOut = undefined;
    await tick();
    requestAnimationFrame(() => (readOut = session.board));
  }

  onMount(() => {
    const query = new URLSearchParams(location.search);
    const link = attempt(() => layoutOfLink(query));
    session.start(link.value);
    if (link.fault) session.notice = `That link is broken. ${link.fault}`;
    else if (query.has('daily')) void session.openDaily();
    else if (query.has('guide')) session.openGuide();
    return session.followOtherTabs();
  });

  // The address always opens the layout on screen, and a new layout is read out.
  $effect(() => {
    if (!address) return;
    history.replaceState(null, '', address);
    void readBoard();
  });
</script>

<svelte:window onkeydown={(event) => onShortcut(event, session, () => void readBoard())} />

<MenuBar title="Pawnfall" {menus} disabled={!game} />
<main>
  <Table {session} onreserve={() => (dialog = 'reserve')} onread={() => void readBoard()} />
  <p class="visually-hidden" aria-live="polite" data-testid="reading">
    {readOut === session.board ? boardWords(readOut) : ''}
  </p>
</main>

{#if dialog === 'layout'}
  <LayoutDialog {session} {onclose} />
{:else if dialog === 'games'}
  <GamesDialog {onclose} />
{:else if dialog === 'share'}
  <ShareDialog {onclose} />
{:else if dialog === 'bests'}
  <BestsDialog {onclose} />
{:else if dialog === 'reserve'}
  <Dialog title="Reserve" {onclose}>
    <!-- Closing it, rather than removing it, gives the focus back. -->
    <Reserve {session} ontaken={() => document.querySelector('dialog')?.close()} />
  </Dialog>
{/if}

<style>
  main {
    position: relative;
  }
  p {
    top: 0;
  }
</style>
