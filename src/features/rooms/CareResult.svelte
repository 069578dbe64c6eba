<!-- A try under `care`: its route alone, with no time and no place. -->
<script lang="ts">
  import { formatCount } from '#formats/words.ts';
  import type { PlayedLevel } from '#games/labyrinth/session/game.ts';
  import { careTitle } from './words.ts';

  const { result }: { result: PlayedLevel } = $props();

  const { steps, bestSteps } = $derived(result);
</script>

<h2>{careTitle(result)}</h2>
{#if result.outcome === 'solved'}
  <p>
    {steps === bestSteps
      ? `A perfect route, in ${formatCount(steps, 'step')}!`
      : `You took ${formatCount(steps, 'step')}. There is a way in ${bestSteps}.`}
  </p>
{/if}

<style>
  h2 {
    font-size: var(--result-title-size, 1.3rem);
  }
</style>
