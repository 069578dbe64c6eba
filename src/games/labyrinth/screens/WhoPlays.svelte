<script lang="ts">
  import { knownPlayer } from '#client/player.ts';

  const name = $derived(knownPlayer()?.name);
</script>

{#if name}
  <p>Playing as <strong><bdi>{name}</bdi></strong>. <a href="/player/#players">Not you?</a></p>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
