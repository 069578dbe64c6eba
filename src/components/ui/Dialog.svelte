<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** While it does, a stray click outside leaves it open. Escape and the cross still close it. */
    holdsWork?: boolean;
    isWide?: boolean;
    children: Snippet;
  }

  const { title, onclose, holdsWork = false, isWide = false, children }: Props = $props();
  const titleId = $props.id();
  let dialog: HTMLDialogElement;
  /** Selecting text may end outside, and is no click there. */
  let wasPressedOutside = false;

  function isOutside({ target, clientX: x, clientY: y }: MouseEvent): boolean {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }

  // `closedby="any"` would act on the second half of the double tap that opened the dialog.
  function onclick(event: MouseEvent): void {
    if (wasPressedOutside && isOutside(event) && !holdsWork) dialog.close();
  }

  $effect(() => {
    dialog.showModal();
    // The close event comes a frame late, and would shut a dialog that was asked for meanwhile.
    new MutationObserver(() => onclose()).observe(dialog, { attributeFilter: ['open'] });
  });
</script>

<dialog
  bind:this={dialog}
  class={['card', { wide: isWide }]}
  aria-labelledby={titleId}
  onpointerdown={(event) => (wasPressedOutside = isOutside(event))}
  {onclick}
>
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
  .wide {
    width: min(100% - 1.5rem, 60rem);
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
