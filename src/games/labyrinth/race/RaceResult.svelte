<script lang="ts">
  import { knownPlayer } from '#client/player.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import { nameFault, tidyName } from '#formats/names.ts';
  import RaceTable from './RaceTable.svelte';
  import type { RaceScore } from './score.ts';
  import type { Ghost } from './walk-code.ts';

  interface Props {
    score: RaceScore;
    ghost: Ghost;
    /** The link that shows this result, under the racer's name. */
    linkFor: (name: string) => string;
    onrematch: () => void;
  }

  const { score, ghost, linkFor, onrematch }: Props = $props();

  let typed = $state('');
  const known = $derived(knownPlayer()?.name);
  const name = $derived(known || tidyName(typed));
  const fault = $derived(name && nameFault(name));
</script>

{#if score.racer.length > 0}<RaceTable {score} racer="You" ghost={ghost.name} />{/if}
<div class="row">
  <button class={['button', { primary: score.levelsLeft === 0 }]} onclick={onrematch}>
    Rematch
  </button>
  {#if score.racer.length > 0}
    {#if !known}
      <input
        type="text"
        dir="auto"
        size="10"
        aria-label="Your name, for the result"
        placeholder="Your name"
        bind:value={typed}
      />
    {/if}
    {#if fault}
      <span class="fault" role="alert">{fault}</span>
    {:else}
      <CopyButton
        text={location.origin + linkFor(name)}
        label="Send the result back"
        prefersSheet
      />
    {/if}
  {/if}
</div>
