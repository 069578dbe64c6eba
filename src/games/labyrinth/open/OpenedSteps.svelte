<script lang="ts">
  import { editLink } from '#client/addresses.ts';
  import { formatCount, formatDuration } from '#formats/words.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import type { Opened } from '../kinds/opened.ts';
  import { openedBest } from '../session/personal-bests.ts';

  const { opened, onagain }: { opened: Opened; onagain: () => void } = $props();
  const best = $derived(openedBest(opened.id));
</script>

<div class="row settling">
  <button class="button primary" onclick={onagain} {@attach (button) => button.focus()}>
    Try again
  </button>
  <a class="button quiet" href={editLink(opened.code)}>Edit</a>
  <CopyButton text={location.origin + opened.address} label="Copy link" />
</div>
{#if best}
  <p class="muted">
    Your best here: {formatCount(best.points, 'point')} in {formatDuration(best.elapsedMs)}.
  </p>
{/if}

<style>
  .row {
    gap: 0 0.4rem;
  }
  .row :global(.button) {
    padding: 0 0.8rem;
  }
  .primary {
    flex: 1;
  }
</style>
