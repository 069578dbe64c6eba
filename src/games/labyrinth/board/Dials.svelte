<!-- The row of figures over a maze in play, with a bar for the time that is left. -->
<script lang="ts">
  import type { Dial } from './dial.ts';

  interface Props {
    dials: readonly Dial[];
    /** Absent where there is no limit. */
    time?: { secondsUsed: number; secondsLeft: number };
  }

  const { dials, time }: Props = $props();

  const URGENT_SECONDS = 10;
</script>

<div class={{ urgent: time && time.secondsLeft <= URGENT_SECONDS }}>
  <dl>
    {#each dials as { id, label, value, suffix } (id)}
      <div>
        <dt class="label">{label}</dt>
        <dd class={id} data-testid={id}>
          {value}{#if suffix}<small>{suffix}</small>{/if}
        </dd>
      </div>
    {/each}
  </dl>
  <svg aria-hidden="true">
    {#if time?.secondsLeft}
      <rect
        width="{(100 * time.secondsLeft) / (time.secondsUsed + time.secondsLeft)}%"
        height="100%"
      />
    {/if}
  </svg>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(var(--gauge-columns), minmax(0, 1fr));
    gap: var(--gauge-gap) 0.5rem;
  }
  dt {
    overflow: hidden;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  dd {
    font-size: var(--gauge-size);
    font-weight: 700;
    line-height: 1.1;
    /* So that a new count does not lay out the whole page again. */
    contain: strict;
    height: 1.1em;
  }
  small {
    color: var(--muted);
    font-size: 0.6em;
    font-weight: 500;
  }
  svg {
    display: block;
    width: 100%;
    height: 4px;
    margin-top: var(--gauge-gap);
    border-radius: 2px;
    background: var(--rule);
    fill: var(--ink);
  }
  .urgent .clock {
    color: var(--accent-text);
  }
  .urgent svg {
    fill: var(--accent);
  }
</style>
