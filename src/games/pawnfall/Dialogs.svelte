<script lang="ts" module>
  export type DialogName = 'layout' | 'share' | 'bests' | 'reserve';
</script>

<script lang="ts">
  import Dialog from '../../components/ui/Dialog.svelte';
  import BestsDialog from './BestsDialog.svelte';
  import LayoutDialog from './LayoutDialog.svelte';
  import Reserve from './Reserve.svelte';
  import type { Session } from './session.svelte.ts';
  import ShareDialog from './ShareDialog.svelte';

  const {
    dialog,
    session,
    onclose,
  }: { dialog: DialogName; session: Session; onclose: () => void } = $props();
</script>

{#if dialog === 'layout'}
  <LayoutDialog {session} {onclose} />
{:else if dialog === 'share'}
  <ShareDialog {onclose} />
{:else if dialog === 'bests'}
  <BestsDialog {onclose} />
{:else}
  <Dialog title="Reserve" {onclose}>
    <!-- Closing it, rather than removing it, gives the focus back. -->
    <Reserve {session} ontaken={() => document.querySelector('dialog')?.close()} />
  </Dialog>
{/if}
