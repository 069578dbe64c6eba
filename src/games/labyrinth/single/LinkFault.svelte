<script lang="ts">
  import type { Snippet } from 'svelte';

  const { fault, children }: { fault: string; children?: Snippet } = $props();
</script>

<div class="page narrow prose">
  <h1>This link can't be opened</h1>
  <p class="fault" role="alert">{fault}</p>
  {#if children}<p>{@render children()}</p>{/if}
</div>
