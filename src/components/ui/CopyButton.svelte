<script lang="ts">
  import { onMount } from 'svelte';

  interface Props {
    text: string;
    label: string;
    /** The label of a second button, for the share sheet of a device that has one. */
    share?: string;
    /** For a link to send to someone: the one button opens the share sheet, or else copies. */
    prefersSheet?: boolean;
  }

  const { text, label, share, prefersSheet }: Props = $props();

  const SHOWN_MS = 2500;
  const WORDS = {
    copied: 'Copied.',
    toSend: 'Link copied. Paste it into a message.',
    refused: "This browser won't copy it for you. Copy it from here:",
  };
  let outcome = $state<keyof typeof WORDS>();
  let hasShareSheet = $state(false);

  async function copy(): Promise<void> {
    outcome = undefined;
    try {
      // On plain HTTP there is no clipboard at all, which throws here too.
      await navigator.clipboard.writeText(text);
      outcome = prefersSheet ? 'toSend' : 'copied';
    } catch {
      outcome = 'refused';
    }
  }

  async function openShareSheet(): Promise<void> {
    try {
      await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!isCancelled) await copy();
    }
  }

  $effect(() => {
    if (!outcome || outcome === 'refused') return;
    const timer = setTimeout(() => (outcome = undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  });

  onMount(() => {
    hasShareSheet = 'share' in navigator;
  });
</script>

<button
  type="button"
  class="button"
  onclick={prefersSheet && hasShareSheet ? openShareSheet : copy}
>
  {label}
</button>
{#if share && hasShareSheet}
  <button type="button" class="button" onclick={openShareSheet}>{share}</button>
{/if}
<span class="muted" role="status">{outcome && WORDS[outcome]}</span>
{#if outcome === 'refused'}
  <textarea
    aria-label="Text to copy"
    readonly
    value={text}
    onfocus={({ currentTarget }) => currentTarget.select()}
    {@attach (field) => field.focus()}></textarea>
{/if}

<style>
  textarea {
    order: 1;
    width: 100%;
    padding: 0.4rem 0.75rem;
    border: 1.5px solid var(--muted);
    border-radius: var(--radius);
    background: var(--card);
    color: inherit;
    font: inherit;
    resize: vertical;
  }
</style>
