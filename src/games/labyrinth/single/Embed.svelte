<!-- Plays one maze in another site's frame. -->
<script lang="ts">
  import GameFrame from '../board/GameFrame.svelte';
  import LinkedMaze from './LinkedMaze.svelte';
  import type { Opened } from './open.ts';
  import SinglePlay from './SinglePlay.svelte';

  let opened = $state.raw<Opened>();
</script>

<GameFrame isInLevel={opened !== undefined}>
  <LinkedMaze bind:opened>
    {#snippet otherwise()}Put the part of a maze's link from its "?" or "#" on after /embed/.{/snippet}
    {#snippet children(opened)}
      <SinglePlay {opened} title="A maze" isEmbedded>
        <a class="button primary" href="/" target="_blank">More mazes</a>
      </SinglePlay>
    {/snippet}
  </LinkedMaze>
</GameFrame>
