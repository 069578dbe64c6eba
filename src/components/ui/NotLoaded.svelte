<!-- A browser does not ask twice for a script that failed to come, so only a reload helps. -->
<p class="row fault" role="alert">
  A part of this page could not be loaded. Check your connection: nothing is lost.
  <button class="button" onclick={() => location.reload()}>Reload</button>
</p>
