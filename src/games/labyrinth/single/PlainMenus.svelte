<!-- The menu bar of a page that plays one maze at a time. -->
<script lang="ts">
  import { LABYRINTH_PATH, WORKSHOP_PATH } from '#client/addresses.ts';
  import MenuBar, { type MenuItem } from '#components/ui/MenuBar.svelte';
  import Later from '#components/ui/Later.svelte';
  import { Settings } from '../board/settings.svelte.ts';

  interface Props {
    title: string;
    /** The id of the page's part of the help. */
    help: string;
    /** The page's own items of the File menu. */
    items: MenuItem[];
  }

  const { title, help, items }: Props = $props();
  let showsSettings = $state(false);
</script>

<MenuBar
  {title}
  menus={[
    {
      text: 'File',
      items: [
        ...items,
        { text: 'The ten labyrinths', href: LABYRINTH_PATH },
        { text: 'Workshop', href: WORKSHOP_PATH },
      ],
    },
    {
      text: 'Options',
      items: [
        { text: 'Settings', action: () => (showsSettings = true) },
        { text: 'Switch player', href: '/player/#players' },
      ],
    },
    {
      text: 'Help',
      items: [
        { text: 'Help', href: `/help/#${help}` },
        { text: 'All games', href: '/#games' },
      ],
    },
  ]}
/>
{#if showsSettings}
  <Later part={import('../screens/SettingsDialog.svelte')}>
    {#snippet children(SettingsDialog)}<SettingsDialog
        settings={new Settings()}
        onclose={() => (showsSettings = false)}
      />{/snippet}
  </Later>
{/if}
