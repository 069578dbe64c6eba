<script lang="ts">
  import { spacedCode } from './words.ts';

  const { code, fault }: { code: string; fault: string } = $props();
</script>

<div class="page">
  <h1>Room {spacedCode(code)}</h1>
  <p class="lead" role="status">{fault ? `${fault} Trying again…` : 'Opening the door…'}</p>
</div>
