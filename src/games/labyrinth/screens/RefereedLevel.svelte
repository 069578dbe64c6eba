<!-- A level that a server may referee, which says so when that server's answer is held up. -->
<script lang="ts" generics="G extends Game">
  import type { LevelProps } from './level-props.ts';
  import type { Game } from '../session/game.ts';
  import Level from './Level.svelte';
  import Notice from './Notice.svelte';

  interface Props extends LevelProps<G> {
    /** Offered when the referee can't be reached. */
    onunranked?: () => void;
    /** What waiting costs, where the score is not the usual one. */
    costOf?: (game: Game) => string;
  }

  const { onunranked, costOf, ...level }: Props = $props();
  const { session, game } = $derived(level);
</script>

<Level {...level}>
  {#snippet notice({ now, isOnline, trouble })}
    <Notice
      {game}
      {now}
      {isOnline}
      {trouble}
      onretry={() => session.play(game)}
      {onunranked}
      {costOf}
    />
  {/snippet}
</Level>
