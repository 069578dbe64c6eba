<!-- Gives what it holds a world's colours. The door stays green in all of them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { World } from '#engine/stages/worlds.ts';

  const { world, children }: { world?: World; children: Snippet } = $props();
</script>

<div class={[world, { world }]}>{@render children()}</div>

<style>
  .hive {
    --hue: 80;
  }
  .rings {
    --hue: 330;
  }
  .bridges {
    --hue: 225;
  }
  .night {
    --hue: 280;
  }
  .vault {
    --hue: 20;
  }
  .world {
    --paper: oklch(93.5% 0.04 var(--hue));
    --wash: oklch(89% 0.055 var(--hue));
    --rule: oklch(83% 0.06 var(--hue));
    --muted: oklch(43% 0.05 var(--hue));
    --card: oklch(98.5% 0.012 var(--hue));
    --ink: oklch(27% 0.06 var(--hue));
    --accent: oklch(49% 0.15 var(--hue));
    --accent-text: var(--accent);
    --tile-floor: var(--card);
    --tile-wall: var(--ink);
    --tile-floor-visited: var(--accent);
    color: var(--ink);
  }
  @media (prefers-color-scheme: dark) {
    .world {
      --paper: oklch(21% 0.035 var(--hue));
      --wash: oklch(31% 0.05 var(--hue));
      --rule: oklch(38% 0.06 var(--hue));
      --muted: oklch(78% 0.045 var(--hue));
      --card: oklch(27% 0.04 var(--hue));
      --ink: oklch(92% 0.035 var(--hue));
      --accent: oklch(78% 0.13 var(--hue));
    }
  }
</style>
