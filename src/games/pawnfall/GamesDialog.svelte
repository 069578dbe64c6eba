<script lang="ts">
  import Dialog from '#components/ui/Dialog.svelte';
  import { pawnsOn } from '#engine/pawnfall/chessboard.ts';
  import { boardAfterAll, firstBoardOf, isUnderWay } from './game.ts';
  import { linkTo } from './links.ts';
  import { recentGames } from './saved-games.ts';
  import { layoutName } from './words.ts';

  const { onclose }: { onclose: () => void } = $props();

  const games = $derived(recentGames().filter((game) => game.layout && isUnderWay(game)));
</script>

<Dialog title="Games under way" {onclose}>
  {#if games.length === 0}
    <p class="muted">A layout that you leave half played waits for you here.</p>
  {:else}
    <table>
      <thead>
        <tr>
          <th scope="col">Latest first</th>
          <th scope="col">Throws</th>
          <th scope="col">Pawns left</th>
        </tr>
      </thead>
      <tbody>
        {#each games as { layout, history } (linkTo(layout))}
          <tr>
            <th scope="row"><a href={linkTo(layout)}>{layoutName(layout)}</a></th>
            <td>{history.done.length}</td>
            <td>{pawnsOn(boardAfterAll(firstBoardOf(layout), history.done)).length}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</Dialog>
