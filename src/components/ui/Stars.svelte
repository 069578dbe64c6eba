<script lang="ts">
  import { MAX_STARS } from '#engine/stars.ts';

  const { count }: { count: number } = $props();
  const STAR = 'm12 2.5 2.9 6.2 6.7.8-5 4.6 1.4 6.7-6-3.3-6 3.3 1.4-6.7-5-4.6 6.7-.8z';
</script>

<span role="img" aria-label="{count} of {MAX_STARS} stars">
  {#each { length: MAX_STARS }, index (index)}
    <svg viewBox="0 0 24 24" class={{ earned: index < count }}><path d={STAR} /></svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    vertical-align: -0.12em;
  }
  svg {
    width: 1em;
    height: 1em;
    fill: none;
    stroke: var(--muted);
    stroke-width: 1.2;
    stroke-linejoin: round;
  }
  .earned {
    fill: var(--accent);
    stroke: var(--accent);
    animation: earn var(--star-time, 0s) cubic-bezier(0.3, 1.8, 0.6, 1) backwards;
  }
  .earned:nth-child(2) {
    animation-delay: calc(var(--star-time, 0s) * 0.5);
  }
  .earned:nth-child(3) {
    animation-delay: var(--star-time, 0s);
  }
  @keyframes earn {
    from {
      scale: 0;
    }
  }
</style>
