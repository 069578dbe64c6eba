<script lang="ts">
  import Dialog from '#components/ui/Dialog.svelte';
  import { totalsOf } from '#engine/play/result.ts';
  import { formatCount } from '#formats/words.ts';
  import { nextLevelOf } from '../session/game.ts';
  import { gamesPutAside, KEPT_GAMES, type SavedGame } from '../session/saved-games.ts';
  import { nameOfGame } from './words.ts';

  interface Props {
    /** The game on screen. */
    shown?: SavedGame;
    onchoose: (game: SavedGame) => void;
    onclose: () => void;
  }

  const { shown, onchoose, onclose }: Props = $props();

  function choose(game: SavedGame): void {
    onclose();
    onchoose(game);
  }
</script>

<Dialog title="Games put aside" {onclose}>
  <div>
    {#each gamesPutAside(shown) as game (game)}
      <button class="button quiet" onclick={() => choose(game)}>
        <bdi>{nameOfGame(game)}</bdi>
        <span class="muted">
          {formatCount(totalsOf(game.results).points, 'point')},
          {game.phase.name === 'over' ? 'not saved' : `at level ${nextLevelOf(game)}`}
        </span>
      </button>
    {/each}
    <p class="muted">
      A game that is unfinished or unsaved waits here when you begin another. This device keeps {KEPT_GAMES}
      games, and then the one with the least at stake goes.
    </p>
  </div>
</Dialog>

<style>
  div {
    display: grid;
    gap: 0.5rem;
  }
  button {
    flex-wrap: wrap;
    justify-content: space-between;
    padding-block: 0.5rem;
    overflow-wrap: anywhere;
  }
</style>
