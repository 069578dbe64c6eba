<!-- Plays the stage that the address names. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { EXPEDITION_PATH } from '#client/addresses.ts';
  import { attempt } from '#client/attempt.ts';
  import { paramsOf } from '#formats/recipes/params.ts';
  import { stageIn } from '#formats/recipes/stage.kind.ts';
  import LinkFault from '../single/LinkFault.svelte';
  import GameFrame from '../board/GameFrame.svelte';
  import LinkedMaze from '../single/LinkedMaze.svelte';
  import type { Opened } from '../single/open.ts';
  import PlainMenus from '../single/PlainMenus.svelte';
  import { titleOf } from './stage-link.ts';
  import StagePlay from './StagePlay.svelte';
  import WorldColours from './WorldColours.svelte';

  let opened = $state.raw<Opened>();

  const stage = $derived(attempt(() => stageIn(paramsOf(opened?.recipe ?? ''))).value);
  const title = $derived(stage && titleOf(stage));

  $effect(() => {
    if (title) document.title = `${title} · ${untrack(() => document.title)}`;
  });
</script>

{#snippet toMap()}<a href={EXPEDITION_PATH}>Pick a stage on the map</a>{/snippet}

<WorldColours world={stage?.world}>
  <GameFrame isInLevel={opened !== undefined}>
    {#snippet bar()}
      <PlainMenus
        title="Expedition"
        help="expedition"
        items={[{ text: 'The map', href: EXPEDITION_PATH }]}
      />
    {/snippet}
    <LinkedMaze bind:opened otherwise={toMap}>
      {#snippet children(opened, isReturn)}
        {#if stage}<StagePlay {stage} {opened} {isReturn} />{:else}<LinkFault
            fault="It names no stage."
          >
            {@render toMap()}
          </LinkFault>{/if}
      {/snippet}
    </LinkedMaze>
  </GameFrame>
</WorldColours>
