<script lang="ts">
  import { knownPlayer } from '#client/player.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import type { Ghost } from '../kinds/practice.ts';
  import { challengeLink } from '../session/links.ts';
  import RaceTable from './RaceTable.svelte';
  import type { RaceScore } from './score.ts';

  const { score, ghost, onrematch }: { score: RaceScore; ghost: Ghost; onrematch: () => void } =
    $props();

  const isFinished = $derived(score.levelsLeft === 0);
  const reply = $derived({ name: knownPlayer()?.name ?? '', points: score.racer });
</script>

{#if score.racer.length > 0}<RaceTable {score} racer="You" ghost={ghost.name} />{/if}
<div class="row">
  <button class={['button', { primary: isFinished }]} onclick={onrematch}>Rematch</button>
  {#if isFinished}
    <CopyButton
      text={location.origin + challengeLink(ghost.id, reply)}
      label="Send the result back"
      prefersSheet
    />
    <a href="/runs/{ghost.id}">Watch the replay</a>
  {/if}
</div>
