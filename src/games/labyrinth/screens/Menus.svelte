<script lang="ts" module>
  export type DialogName = 'practice' | 'settings' | 'open' | 'shelf';
</script>

<script lang="ts">
  import { WORKSHOP_PATH } from '#client/addresses.ts';
  import MenuBar, { type Menu } from '#components/ui/MenuBar.svelte';
  import { latestSchema } from '../session/game.ts';
  import type { Launcher } from '../session/launcher.svelte.ts';
  import { shelvedGames } from '../session/saved-games.ts';
  import { saveSchema } from './save-schema.ts';

  interface Props {
    launcher: Launcher;
    isReady: boolean;
    ondialog: (name: DialogName) => void;
  }

  const { launcher, isReady, ondialog }: Props = $props();

  const { game, kind } = $derived(launcher.session);
  const schema = $derived(game && latestSchema(game));
  const lastGame = $derived(isReady ? shelvedGames().at(0) : undefined);

  const menus: Menu[] = $derived([
    {
      text: 'File',
      items: [
        { text: 'New game', action: () => launcher.newGame() },
        ...(lastGame
          ? [
              { text: 'Back to last game', action: () => launcher.takeUp(lastGame) },
              { text: 'Games put aside', action: () => ondialog('shelf') },
            ]
          : []),
        { text: 'Daily', action: () => void launcher.playDaily() },
        { text: 'Practice', action: () => ondialog('practice') },
        { text: 'Open game', action: () => ondialog('open') },
        { text: 'Generate', href: WORKSHOP_PATH },
        {
          text: 'Save schema',
          action: () => schema && saveSchema(schema, kind?.tiled),
          disabled: !schema,
        },
      ],
    },
    {
      text: 'Options',
      items: [
        { text: 'Records', href: '/records/' },
        { text: 'Settings', action: () => ondialog('settings') },
        { text: 'Your progress', href: '/player/' },
        { text: 'Switch player', href: '/player/#players' },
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
</script>

<MenuBar title="Labyrinth" {menus} disabled={!isReady} />
