<script lang="ts">
  import Later from '#components/ui/Later.svelte';
  import { LABYRINTH_PATH, ROOMS_PATH } from '#client/addresses.ts';
  import MenuBar from '#components/ui/MenuBar.svelte';
  import type { Settings } from '#games/labyrinth/board/settings.svelte.ts';

  interface Props {
    settings?: Settings;
    disabled?: boolean;
    /** Given during a level: shows the room in its place. */
    onaside?: () => void;
  }

  const { settings, disabled, onaside }: Props = $props();
  let showsSettings = $state(false);
</script>

<MenuBar
  title="Rooms"
  {disabled}
  menus={[
    {
      text: 'Room',
      items: [
        ...(onaside ? [{ text: 'Standings and code', action: onaside }] : []),
        { text: 'All rooms', href: ROOMS_PATH },
        { text: 'Play alone', href: LABYRINTH_PATH },
      ],
    },
    {
      text: 'Options',
      items: [
        ...(settings ? [{ text: 'Settings', action: () => (showsSettings = true) }] : []),
        { text: 'Switch player', href: '/player/' },
      ],
    },
    {
      text: 'Help',
      items: [
        { text: 'Help', href: '/help/#rooms' },
        { text: 'What is stored', href: '/about/#stored' },
        { text: 'All games', href: '/#games' },
      ],
    },
  ]}
/>
{#if showsSettings && settings}
  <Later part={import('#games/labyrinth/screens/SettingsDialog.svelte')}>
    {#snippet children(SettingsDialog)}<SettingsDialog
        {settings}
        onclose={() => (showsSettings = false)}
      />{/snippet}
  </Later>
{/if}
