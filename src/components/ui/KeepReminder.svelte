<!-- Show it where there is something to lose. It asks the browser to keep the site's storage, and reminds the user if that is not promised. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';

  /** What to do about it, as a whole sentence. */
  const { children }: { children: Snippet } = $props();
  let isKept = $state(false);

  onMount(async () => {
    // There is none on plain HTTP.
    if ('storage' in navigator) isKept = await navigator.storage.persist();
  });
</script>

{#if !isKept}
  <p class="muted">
    A browser may clear what a site has stored. Safari does so after a week away.
    {@render children()}
  </p>
{/if}
