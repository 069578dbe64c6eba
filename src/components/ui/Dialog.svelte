<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();
  const titleId = $props.id();
  let dialog: HTMLDialogElement;

  $effect(() => {
    dialog.showModal();
    // The close event comes a frame late, and would shut a dialog that was asked for meanwhile.
    new MutationObserver(() => onclose()).observe(dialog, { attributeFilter: ['open'] });
  });
</script>

<dialog bind:this={dialog} class="card" aria-labelledby={titleId} closedby="any">
  <h2 id={titleId}>{title}</h2>
  {@render children()}
  <button class="close" aria-label="Close" onclick={() => dialog.close()}>×</button>
</dialog>

<style>
  dialog {
    width: min(100% - 1.5rem, 27rem);
    max-width: none;
    padding: 1.25rem;
    color: inherit;
  }
  dialog::backdrop {
    background: #16141199;
  }
  h2 {
    margin-bottom: 1rem;
    font-size: 1.6rem;
  }
  .close {
    position: absolute;
    top: 0.6rem;
    right: 0.6rem;
    width: 2.75rem;
    height: 2.75rem;
    border: 0;
    background: none;
    font-size: 1.75rem;
    line-height: 1;
  }
</style>
