<script lang="ts">
  import type { StageName } from '#formats/recipes/stage.kind.ts';
  import { savedStageBests } from './stars.ts';
  import Stars from '#components/ui/Stars.svelte';
  import { MAP_STAGES, WORLD_NAMES } from '#engine/stages/worlds.ts';
  import { MAX_STARS, nearPar, starsFor } from '#engine/stars.ts';
  import { formatCount } from '#formats/words.ts';
  import { ALL_STAGES, mapStagesOf, starsOn } from './progress.ts';
  import { stageAfter } from './stage-link.ts';

  interface Props {
    stage: StageName;
    par: number;
    isDark?: boolean;
    steps: number;
    /** False where the device would not store the stars. */
    isKept: boolean;
  }

  const { stage, steps, par, isDark, isKept }: Props = $props();
  const { world, number } = $derived(stage);
  const stars = $derived(starsFor(steps, par));
  const next = $derived(stageAfter(stage));

  const title = $derived.by(() => {
    const bests = savedStageBests.load() ?? {};
    const isCrossed = (stages: typeof ALL_STAGES): boolean =>
      number === MAP_STAGES && stages.every((other) => starsOn(bests, other) > 0);
    if (!next && isCrossed(ALL_STAGES)) return 'Expedition complete!';
    if (isCrossed(mapStagesOf(world))) return `${WORLD_NAMES[world]} complete!`;
    if (stars < MAX_STARS) return 'You found the way!';
    return isDark ? 'A true explorer!' : 'A perfect route!';
  });

  const verdict = $derived.by(() => {
    if (stars === MAX_STARS) return isDark ? `The explorer takes ${par}.` : 'None is shorter.';
    const two =
      stars === 1 && nearPar(par) > par ? `Two stars take ${nearPar(par)} or fewer. ` : '';
    return `${two}Three stars take ${par}${isDark ? ' or fewer' : ''}.`;
  });
</script>

<header>
  <h2>{title}</h2>
  <Stars count={stars} />
</header>
<p>{formatCount(steps, 'step')}. {verdict}</p>
{#if !isKept}<p class="fault">This browser won't store your stars.</p>{/if}

<style>
  header {
    --star-time: 0.4s;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    font-size: 2rem;
    line-height: 1;
  }
  h2 {
    font-size: var(--result-title-size, 1.3rem);
  }
</style>
