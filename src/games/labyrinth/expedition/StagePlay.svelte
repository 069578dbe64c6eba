<script lang="ts">
  import { untrack } from 'svelte';
  import { EXPEDITION_PATH } from '#client/addresses.ts';
  import { addStageBests } from './stars.ts';
  import { stageCourse } from '#engine/stages/course.ts';
  import type { Stage } from '#engine/stages/stage.ts';
  import { stageId, WORLD_NAMES } from '#engine/stages/worlds.ts';
  import { starsFor } from '#engine/stars.ts';
  import { mazeGround } from '../solo/maze-ground.ts';
  import { Solo } from '../solo/solo.svelte.ts';
  import SoloPlay from '../solo/SoloPlay.svelte';
  import Darkness from './Darkness.svelte';
  import Features from './Features.svelte';
  import KeyRing from './KeyRing.svelte';
  import { titleOf } from './stage-link.ts';
  import StageResult from './StageResult.svelte';
  import { IDEAS, LESSONS } from './words.ts';

  const props: { stage: Stage } = $props();
  // A page shows one stage for life.
  const stage = untrack(() => props.stage);
  const { world, number, maze, par, isDark } = stage;
  const id = stageId(world, number);

  let isKept = $state(true);
  const ground = mazeGround(maze, stageCourse(stage));
  const solo = new Solo(ground, {
    id,
    ondoor: (steps) => (isKept = addStageBests({ [id]: { steps, stars: starsFor(steps, par) } })),
  });
  const { pawn, trail } = $derived(solo.pilot);
</script>

<h1 class="visually-hidden">The Expedition: {titleOf(stage)}</h1>
<SoloPlay
  {solo}
  label="The maze of {titleOf(stage)}"
  hasHelp={false}
  dials={[
    { id: 'stage', label: WORLD_NAMES[world], value: String(number) },
    { id: 'steps', label: 'Steps', value: String(pawn.steps) },
    { id: 'par', label: '3 stars', value: String(par) },
  ]}
>
  {#snippet goal()}<KeyRing site={stage} at={pawn.spot} />{LESSONS[id] ??
      (stage.features.size > 0 ? '' : IDEAS[world])}{/snippet}
  {#snippet marks()}
    <Features site={stage} at={solo.isDone ? maze.start : pawn.spot} />
    {#if isDark && !solo.isDone}<Darkness {maze} {trail} drawing={ground.draw()} />{/if}
  {/snippet}
  {#snippet leave()}<a class="button quiet" href={EXPEDITION_PATH}>Map</a>{/snippet}
  {#snippet result()}
    <StageResult {stage} steps={pawn.steps} {isKept} onretry={() => solo.restart()} />
  {/snippet}
</SoloPlay>
