<!-- Plays the maze of cells that the address names. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { mazeLink, WORKSHOP_PATH } from '#client/addresses.ts';
  import { attempt } from '#client/attempt.ts';
  import { randomSeed } from '#client/random-text.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import type { Maze } from '#engine/cells/maze.ts';
  import { mazeOptionsToQuery } from '#engine/cells/query.ts';
  import GameFrame from '../board/GameFrame.svelte';
  import LinkFault from './LinkFault.svelte';
  import { mazeGround } from './maze-ground.ts';
  import { mazeOfLink } from './maze-link.ts';
  import { Solo } from './solo.svelte.ts';
  import SoloMenus from './SoloMenus.svelte';
  import SoloPlay from './SoloPlay.svelte';

  let play = $state.raw<{ maze: Maze; query: string; solo: Solo }>();
  let fault = $state('');

  const another = $derived(
    play && mazeLink(mazeOptionsToQuery({ ...play.maze.options, seed: randomSeed() })),
  );

  onMount(() => {
    const opened = attempt(() => mazeOfLink(location.search));
    const maze = opened.value;
    fault = opened.fault;
    if (!maze) return;
    const query = mazeOptionsToQuery(maze.options);
    // With its seed in the address, a reload or a copied link gives this maze again.
    history.replaceState(null, '', mazeLink(query));
    play = { maze, query, solo: new Solo(mazeGround(maze), { id: query }) };
  });
</script>

<GameFrame isInLevel={!fault}>
  {#snippet bar()}
    <SoloMenus
      title="Maze"
      help="mazes"
      items={play && another
        ? [
            { text: 'Another like it', href: another },
            { text: 'Change or print it', href: `${WORKSHOP_PATH}?${play.query}` },
          ]
        : []}
    />
  {/snippet}
  <h1 class="visually-hidden">A maze</h1>
  {#if fault}
    <LinkFault {fault}><a href={WORKSHOP_PATH}>Make a maze in the workshop</a></LinkFault>
  {:else if play}
    <SoloPlay solo={play.solo} label="The maze, of {play.maze.count} cells">
      {#snippet goal()}Reach the green mark.{/snippet}
      <a class="button primary" href={another} {@attach (link) => link.focus()}>Another like it</a>
      <CopyButton text={location.origin + mazeLink(play.query)} label="Copy link" />
    </SoloPlay>
  {/if}
</GameFrame>
