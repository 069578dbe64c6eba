<!-- A link to this computer's own loopback address opens nothing on another device. -->
<script lang="ts">
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
</script>

{#if isLoopback}
  <p class="fault">
    This address works only on this computer. Serve the site with <code>--host 0.0.0.0</code>, and
    open the address that it prints for others.
  </p>
{/if}

<style>
  code {
    font-size: 0.9em;
    white-space: nowrap;
  }
</style>
