<!-- In a maze with texts: what is asked here, and a button for each way on. -->
<script lang="ts">
  import { isSlanted, type Bearing } from '#engine/play/course.ts';
  import type { FloorPlan } from '#engine/play/floor-plan.ts';
  import { answerOn, questionAt } from '#engine/play/mistakes.ts';
  import { directionName, TRY_AGAIN } from './narration.ts';
  import type { Pilot } from './pilot.svelte.ts';

  interface Props {
    pilot: Pilot;
    plan: FloorPlan;
    onchoose: (bearing: Bearing) => void;
  }

  const { pilot, plan, onchoose }: Props = $props();

  /** As they lie round a hexagon, and as the arrow keys lie. */
  const PLACES = { six: [315, 0, 45, 225, 180, 135], four: [0, 270, 180, 90] };

  const { course, pawn, slips } = $derived(pilot);
  const places = $derived(course.compass.some(isSlanted) ? PLACES.six : PLACES.four);
  const question = $derived(questionAt(plan, pawn.spot));
  const ways = $derived(
    places.map((bearing) => {
      const exit = course.exitsOf(pawn.spot).find((exit) => exit.bearing === bearing);
      const to = exit && (exit.slip ?? exit.to);
      return {
        bearing,
        text: to === undefined ? '' : answerOn(plan, pawn.spot, to),
        wasTried: slips.some((slip) => slip.from === pawn.spot && slip.to === to),
      };
    }),
  );
</script>

<div class="choices">
  <p class={{ question }} dir="auto">{question || plan.instruction}</p>
  <p class="remark muted" dir="auto">
    {#if pilot.hasSlipped}<strong>{TRY_AGAIN}</strong>{:else if question}{plan.instruction}{/if}
  </p>
  <div class={['ways', { four: places === PLACES.four }]} role="group" aria-label="Ways on">
    {#each ways as { bearing, text, wasTried } (bearing)}
      <button
        class={['button quiet', { tried: wasTried }]}
        disabled={!text}
        aria-label="{text || 'No way'}, {directionName(bearing)}{wasTried ? ', tried' : ''}"
        onclick={() => onchoose(bearing)}
      >
        <span class="arrow" style:rotate="{bearing}deg">↑</span>
        <bdi class={{ long: text.length > 7 }}>{text}</bdi>
      </button>
    {/each}
  </div>
</div>

<style>
  .choices {
    width: 100%;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  p:first-child {
    font-size: 1.1rem;
    font-weight: 650;
  }
  p.question {
    font-size: var(--result-title-size, 1.3rem);
  }
  .remark {
    /* Two lines, so that the buttons don't move when the words change. */
    min-height: 2.3rem;
    font-size: 0.9rem;
  }
  strong {
    color: var(--ink);
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.35rem;
  }
  .four > :first-child {
    grid-column: 2;
  }
  .four > :nth-child(2) {
    grid-column: 1;
  }
  .button {
    gap: 0.2em;
    padding: 0 0.3rem;
    font-size: 1.25rem;
  }
  .long {
    font-size: 0.85rem;
    hyphens: auto;
  }
  .arrow {
    color: var(--muted);
    font-size: 0.9rem;
  }
  .tried {
    border-style: dashed;
    background: transparent;
    color: var(--muted);
  }
  .tried bdi {
    text-decoration: line-through;
  }
</style>
