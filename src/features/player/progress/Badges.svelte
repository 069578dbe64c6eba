<script lang="ts">
  import { formatNumber } from '#formats/words.ts';
  import { BADGES } from './badges.ts';
  import type { Progress } from './progress.ts';

  const { progress }: { progress: Progress } = $props();
</script>

<ul>
  {#each BADGES as badge (badge.name)}
    {const count = $derived(badge.count(progress))}
    {const isEarned = $derived(count >= badge.goal)}
    <li class={{ earned: isEarned }}>
      <svg class="own-colours" viewBox="-6 -6 36 36" aria-hidden="true">
        <path d={badge.icon} />
      </svg>
      <p>
        <strong>{badge.name}</strong>
        <span class="muted">{badge.feat}</span>
        <span class="state">
          {#if isEarned}
            Earned
          {:else if count > 0}
            {formatNumber(count)} of {formatNumber(badge.goal)}
          {:else}
            Not yet
          {/if}
        </span>
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: 0.9rem 1rem;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 3.25rem 1fr;
    align-items: start;
    gap: 0.6rem;
  }
  svg {
    border: 2px dashed var(--rule);
    border-radius: 50%;
    fill: none;
    stroke: var(--muted);
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .earned svg {
    border: 4px double var(--card);
    background: var(--accent);
    stroke: var(--card);
    stroke-width: 2;
  }
  p {
    display: grid;
    line-height: 1.25;
  }
  span {
    font-size: 0.9rem;
  }
  .state {
    color: var(--muted);
    font-weight: 650;
  }
  .earned .state {
    color: var(--accent-text);
  }
</style>
