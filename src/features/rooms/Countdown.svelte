<script lang="ts">
  import type { RoomBody } from '#games/labyrinth/room/room-api.ts';
  import { rulesOf } from './words.ts';

  const { room, seconds }: { room: RoomBody; seconds: number } = $props();
</script>

<div>
  <h1>Round {room.round}</h1>
  {#key seconds}<p class="number" data-testid="countdown">{seconds}</p>{/key}
  <p class="rules">{rulesOf(room.roundSettings ?? room.settings)}. Find the nearest door!</p>
</div>

<style>
  div {
    display: grid;
    place-content: center;
    padding: 1rem;
    overflow: hidden;
    text-align: center;
  }
  h1 {
    font-size: max(2rem, 8vmin);
  }
  .number {
    color: var(--accent);
    font: 700 48vmin / 1.1 var(--display);
    animation: beat 1s ease-out;
  }
  .rules {
    font-size: max(1.15rem, 4vmin);
  }
  @keyframes beat {
    from {
      scale: 1.3;
    }
    35% {
      scale: 1;
    }
  }
</style>
