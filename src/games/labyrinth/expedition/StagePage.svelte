<!-- Plays the stage that the address names. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { EXPEDITION_PATH } from '#client/addresses.ts';
  import { attempt } from '#client/attempt.ts';
  import { generateStage } from '#engine/stages/generate.ts';
  import type { Stage } from '#engine/stages/stage.ts';
  import GameFrame from '../board/GameFrame.svelte';
  import LinkFault from '../solo/LinkFault.svelte';
  import SoloMenus from '../solo/SoloMenus.svelte';
  import { stageOfLink, titleOf } from './stage-link.ts';
  import StagePlay from './StagePlay.svelte';
  import WorldColours from './WorldColours.svelte';

  let stage = $state.raw<Stage>();
  let fault = $state('');

  onMount(() => {
    const named = attempt(() => stageOfLink(location.search));
    fault = named.fault;
    if (!named.value) return;
    stage = generateStage(named.value.world, named.value.number);
    document.title = `${titleOf(stage)} · ${document.title}`;
  });
</script>

<WorldColours world={stage?.world}>
  <GameFrame isInLevel={!fault}>
    {#snippet bar()}
      <SoloMenus
        title="Expedition"
        help="expedition"
        items={[{ text: 'The map', href: EXPEDITION_PATH }]}
      />
    {/snippet}
    {#if stage}
      <StagePlay {stage} />
    {:else}
      <h1 class="visually-hidden">The Expedition</h1>
      {#if fault}<LinkFault {fault}>
          <a href={EXPEDITION_PATH}>Pick a stage on the map</a>
        </LinkFault>{/if}
    {/if}
  </GameFrame>
</WorldColours>
