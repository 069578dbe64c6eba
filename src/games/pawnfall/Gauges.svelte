<script lang="ts">
  import { formatNumber } from '#formats/words.ts';
  import { pawnsOn } from '#engine/pawnfall/chessboard.ts';
  import { fallSecondsOf, heightAfter, heightOf } from '#engine/pawnfall/fall.ts';
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();
  const UNKNOWN = '–';

  /** Of the pawn that is held, or else of the latest throw: counting while it falls, then in full. */
  const fall = $derived.by(() => {
    const { flight, aimed, outcomes } = session;
    const drop = (aimed ?? outcomes.at(-1))?.drop;
    if (!drop) return undefined;
    const seconds = flight.isInAir ? flight.seconds : fallSecondsOf(drop.pawn);
    const height = flight.isInAir ? heightAfter(drop.pawn, seconds) : heightOf(drop.pawn);
    return { height: Math.round(height), seconds, drift: drop.speed * seconds };
  });

  const gauges = $derived([
    { name: 'Throws', value: session.outcomes.length },
    { name: 'Par', value: session.par },
    { name: 'Left', value: session.game && pawnsOn(session.shownBoard).length },
    { name: 'Height', value: fall && formatNumber(fall.height), unit: 'm' },
    { name: 'Fall', value: fall?.seconds.toFixed(1), unit: 's' },
    { name: 'Drift', value: fall?.drift.toFixed(1), unit: 'm' },
  ]);
</script>

<dl>
  {#each gauges as { name, value, unit } (name)}
    <div class={{ measure: unit }}>
      <dt class="label">{name}</dt>
      <dd data-testid={name.toLowerCase()}>
        {value ?? UNKNOWN}{#if unit && value}<small>&nbsp;{unit}</small>{/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: var(--gauge-columns);
    gap: 0.6rem 0;
  }
  dt {
    line-height: 1.2;
  }
  dd {
    height: 1.1em;
    /* With forced colours, the text's backing would cover the label above. */
    clip-path: inset(0 -1em -1em);
    font-size: var(--gauge-size);
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }
  .measure dd {
    font-size: var(--measure-size);
    font-weight: 550;
    line-height: 1.45rem;
  }
  small {
    color: var(--muted);
    font-size: 0.75em;
  }
</style>
