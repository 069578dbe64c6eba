<!-- Why the options are refused. It stands below the fields that it is about, and comes into view. -->
<script lang="ts">
  import { formatNumber } from '#formats/words.ts';
  import { LABELS, type FieldName } from './fields.ts';
  import type { Refusal } from './made.ts';
  import type { Maker } from './maker.svelte.ts';

  const { maker, refusal }: { maker: Maker; refusal: Refusal } = $props();
  const { instead } = $derived(refusal);

  /** The engine names an option as a URL does, and the form by its label. */
  const message = $derived(
    refusal.message.replace(/^\w+(?= must)/, (name) =>
      name in LABELS ? LABELS[name as FieldName] : name,
    ),
  );

  function reveal(note: HTMLElement): void {
    note.closest('details')?.setAttribute('open', '');
    note.scrollIntoView({ block: 'nearest' });
  }
</script>

{#key message}
  <div class="row" role="alert" {@attach reveal}>
    <p class="fault">{message}</p>
    {#if instead}
      <button class="button quiet" onclick={() => maker.change(instead)}>
        Ask for {Object.values(instead)
          .map((text) => formatNumber(Number(text)))
          .join(' by ')}
      </button>
    {/if}
  </div>
{/key}

<style>
  div {
    grid-column: 1 / -1;
    padding: 0.5rem 0.75rem;
    border-left: 4px solid var(--accent);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--card);
    overflow-wrap: anywhere;
    scroll-margin-bottom: 0.75rem;
  }
</style>
