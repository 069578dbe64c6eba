<script lang="ts">
  import { EXPEDITION_PATH } from '#client/addresses.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import { stageId, WORLD_NAMES } from '#engine/stages/worlds.ts';
  import { starsFor } from '#engine/stars.ts';
  import type { StageName } from '#formats/recipes/stage.kind.ts';
  import type { Opened } from '../single/open.ts';
  import SinglePlay from '../single/SinglePlay.svelte';
  import { stageAfter, stageLink, titleOf } from './stage-link.ts';
  import StageResult from './StageResult.svelte';
  import { addStageBests } from './stars.ts';
  import { IDEAS, LESSONS } from './words.ts';

  const { stage, opened, isReturn }: { stage: StageName; opened: Opened; isReturn: boolean } =
    $props();

  const { world, number } = $derived(stage);
  const { par, plan } = $derived(opened.puzzle);
  const id = $derived(stageId(world, number));
  const next = $derived(stageAfter(stage));
  let isKept = $state(true);
</script>

<SinglePlay
  {opened}
  {isReturn}
  title="The Expedition: {titleOf(stage)}"
  hasHelp={false}
  dials={({ steps }) => [
    { id: 'stage', label: WORLD_NAMES[world], value: String(number) },
    { id: 'steps', label: 'Steps', value: String(steps) },
    { id: 'par', label: '3 stars', value: String(par) },
  ]}
  onsolved={({ steps }) =>
    (isKept = addStageBests({ [id]: { steps, stars: starsFor(steps, par) } }))}
>
  {#snippet goal()}{LESSONS[id] ?? (plan?.features?.size ? '' : IDEAS[world])}{/snippet}
  {#snippet leave()}<a class="button quiet" href={EXPEDITION_PATH}>Map</a>{/snippet}
  {#snippet verdict({ steps })}
    <StageResult {stage} {steps} {par} isDark={plan?.isDark} {isKept} />
  {/snippet}
  <a
    class="button primary"
    href={next ? stageLink(next) : EXPEDITION_PATH}
    {@attach (link) => link.focus()}
  >
    {next ? `On to ${titleOf(next)}` : 'To the endless stages'}
  </a>
  {#if next}<a class="button quiet" href={EXPEDITION_PATH}>Map</a>{/if}
  <CopyButton text={location.origin + opened.link} label="Copy link" />
</SinglePlay>
