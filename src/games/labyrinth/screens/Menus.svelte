<script lang="ts" module>
  export type DialogName = 'practice' | 'settings' | 'open' | 'shelf';
</script>

<script lang="ts">
  import { WORKSHOP_PATH } from '#client/addresses.ts';
  import MenuBar, { type Menu } from '#components/ui/MenuBar.svelte';
  import { fromSchemaObject } from '#engine/tiles/schema-object.ts';
  import { playOf } from '../session/game.ts';
  import { saveSchema } from './save-schema.ts';
  import type { Launcher } from '../session/launcher.svelte.ts';
  import { gamesPutAside } from '../session/saved-games.ts';

  interface Props {
    launcher: Launcher;
    isReady: boolean;
    ondialog: (name: DialogName) => void;
  }

  const { launcher, isReady, ondialog }: Props = $props();

  const { game } = $derived(launcher.session);
  const schema = $derived(game && (playOf(game) ?? game.results.at(-1))?.schema);
  const lastGame = $derived(isReady ? gamesPutAside(game).at(0) : undefined);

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
        { text: "Today's ten", action: () => void launcher.playDaily() },
        { text: 'Practice', action: () => ondialog('practice') },
        { text: 'Open game', action: () => ondialog('open') },
        { text: 'Generate', href: WORKSHOP_PATH },
        {
          text: 'Save schema',
          action: () => schema && saveSchema(fromSchemaObject(schema), schema.level),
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
