<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children, picture }: { children: Snippet; picture?: Snippet } = $props();
</script>

<section class={{ alone: !picture }}>
  <div class="words">{@render children()}</div>
  {#if picture}<div class="picture card">{@render picture()}</div>{/if}
</section>

<style>
  section {
    --trace-time: 3.5s;
    display: grid;
    align-items: center;
    gap: clamp(1.5rem, 5vw, 4.5rem);
  }
  .alone {
    max-width: 36rem;
    margin-inline: auto;
  }
  .words {
    display: grid;
    gap: clamp(0.9rem, 2vw, 1.4rem);
  }
  .picture {
    aspect-ratio: 1;
    padding: 3%;
  }
  @media (width >= 40rem) {
    section:not(.alone) {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
