<script lang="ts">
  const { text, label }: { text: string; label: string } = $props();

  const SHOWN_MS = 2500;
  let outcome = $state('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      outcome = 'Copied.';
      setTimeout(() => (outcome = ''), SHOWN_MS);
    } catch {
      outcome = "The browser won't copy it. Select the text and copy it yourself.";
    }
  }
</script>

<button type="button" class="button" onclick={copy}>{label}</button>
<span class="muted" role="status">{outcome}</span>
