<script lang="ts">
  import type { PagePreview } from '#client/print/requests.ts';

  interface Props {
    page?: PagePreview;
    /** The page that was turned to, which may still be in the making. */
    pageIndex: number;
    isBusy: boolean;
    /** The form can't be printed as it is, so there is no page to show. */
    isBlank: boolean;
    onturn: (pageIndex: number) => void;
  }

  const { page, pageIndex, isBusy, isBlank, onturn }: Props = $props();

  const last = $derived(page && !isBlank ? page.pageCount - 1 : 0);
  const index = $derived(Math.min(pageIndex, last));
</script>

<div class="desk" aria-busy={isBusy}>
  {#if page && !isBlank}
    <img
      class={{ stale: isBusy }}
      src="data:image/svg+xml,{encodeURIComponent(page.svg)}"
      alt="Preview of page {page.pageIndex + 1}: {page.text}"
    />
  {:else}
    <p class="muted">{isBlank ? 'The page will appear here.' : 'Drawing the first page…'}</p>
  {/if}
</div>
<div class="row">
  {#snippet turn(label: string, sign: string, to: number)}
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      data-repeats
      disabled={to < 0 || to > last}
      onclick={() => onturn(to)}
    >
      {sign}
    </button>
  {/snippet}
  {@render turn('Previous page', '‹', index - 1)}
  <input
    type="range"
    aria-label="Page"
    min="1"
    max={last + 1}
    value={index + 1}
    disabled={last === 0}
    oninput={({ currentTarget }) => onturn(currentTarget.valueAsNumber - 1)}
  />
  <span>{page && !isBlank ? `${index + 1} of ${last + 1}` : ''}</span>
  {@render turn('Next page', '›', index + 1)}
</div>

<style>
  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    height: var(--desk-height);
    padding: 0.75rem;
    border-radius: var(--radius);
    background: var(--wash);
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
    filter: drop-shadow(0 1px 3px #0005);
  }
  /* The delay keeps a quick change from flickering. */
  .stale {
    opacity: 0.4;
    transition: opacity 0.1s 0.2s;
  }
  .row {
    flex-wrap: nowrap;
    margin-top: 0.4rem;
  }
  input {
    flex: 1;
    min-width: 0;
    height: 2.75rem;
    margin: 0;
  }
  span {
    min-width: 4.5rem;
    text-align: center;
  }
  .button {
    font-size: 1.4rem;
  }
</style>
