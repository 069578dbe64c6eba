<!-- A board has one row a player, so a name that is not the present player's must not take theirs unasked. -->
<script lang="ts">
  import Dialog from '#components/ui/Dialog.svelte';

  interface Props {
    name: string;
    /** Empty if the present player has no name yet. */
    presentName: string;
    /** Whether `name` is that of another player on this device. */
    isKnown: boolean;
    isRankedDaily: boolean;
    onanswer: (isOtherPlayer: boolean) => void;
    onclose: () => void;
  }

  const { name, presentName, isKnown, isRankedDaily, onanswer, onclose }: Props = $props();

  function answer(isOtherPlayer: boolean): void {
    onanswer(isOtherPlayer);
    onclose();
  }
</script>

<Dialog title="Who played this game?" {onclose}>
  <div>
    <p>
      {#if presentName}It was begun as <bdi>{presentName}</bdi>.{/if}
      Each player has one row on a board, and their own games on this device.
    </p>
    <button class="button primary" onclick={() => answer(true)}>
      <span><bdi>{name}</bdi>, {isKnown ? 'who plays here too' : 'a new player'}</span>
    </button>
    <!-- Two players of one name could not be told apart. -->
    {#if !isKnown}
      <button class="button" onclick={() => answer(false)}>
        <span><bdi>{presentName || 'This player'}</bdi>, now called <bdi>{name}</bdi></span>
      </button>
    {/if}
    {#if isRankedDaily}
      <p class="muted">
        Today's attempt stays used for the player who began it.
        {#if isKnown}If <bdi>{name}</bdi> has played before, this game enters no board as theirs.{/if}
      </p>
    {/if}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    gap: 0.7rem;
    overflow-wrap: anywhere;
  }
</style>
