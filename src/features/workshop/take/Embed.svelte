<script lang="ts">
  import CopyButton from '#components/ui/CopyButton.svelte';

  /** `link` is the whole address that plays the maze. */
  const { link }: { link: string } = $props();

  const snippet = $derived.by(() => {
    if (!link) return '';
    const { origin, search, hash } = new URL(link);
    const source = `${origin}/embed/${search}${hash}`.replaceAll('&', '&amp;');
    return `<iframe src="${source}" title="A maze to play" width="480" height="560" style="max-width: 100%; border: 0" loading="lazy"></iframe>`;
  });
</script>

<details>
  <summary>Put it on your own site</summary>
  <div class="row">
    <textarea aria-label="HTML that shows this maze" readonly rows="4" value={snippet}></textarea>
    <CopyButton text={snippet} label="Copy the HTML" />
  </div>
</details>

<style>
  summary {
    padding-block: 0.3rem;
    font-weight: 650;
    cursor: pointer;
  }
  textarea {
    width: 100%;
    padding: 0.6rem 0.75rem;
    border: 0;
    border-radius: var(--radius);
    background: var(--wash);
    color: inherit;
    resize: vertical;
    word-break: break-all;
  }
</style>
