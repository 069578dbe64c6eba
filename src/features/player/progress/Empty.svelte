<!-- Stands where a plot will be, and leads to the game that fills it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { href, action, children }: { href: string; action: string; children: Snippet } = $props();
</script>

<div>
  <p class="muted">{@render children()}</p>
  <a class="button quiet" {href}>{action}</a>
</div>

<style>
  div {
    display: grid;
    place-items: center;
    gap: 0.75rem;
    padding: 1.75rem 1rem;
    border: 2px dashed var(--rule);
    border-radius: var(--radius);
    text-align: center;
    text-wrap: balance;
  }
</style>
