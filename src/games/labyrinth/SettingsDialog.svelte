<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import type { Settings } from './settings.svelte.ts';

  const { settings, onclose }: { settings: Settings; onclose: () => void } = $props();
</script>

<Dialog title="Settings" {onclose}>
  <div>
    <label class="switch">
      <input
        type="checkbox"
        bind:checked={() => settings.current.run, (run) => settings.change({ run })}
      />
      <strong>Run to the next junction</strong>
      <span class="muted">One press follows the corridor round its bends.</span>
    </label>
    <label class="switch">
      <input
        type="checkbox"
        bind:checked={() => settings.current.zoom, (zoom) => settings.change({ zoom })}
      />
      <strong>Zoom in and follow the pawn</strong>
      <span class="muted">For the large levels on a small screen.</span>
    </label>
    <label>
      <span class="label">Direction pad</span>
      <select bind:value={() => settings.current.pad, (pad) => settings.change({ pad })}>
        <option value="auto">On touch screens and narrow ones</option>
        <option value="always">Always</option>
        <option value="never">Never</option>
      </select>
    </label>
  </div>
</Dialog>

<style>
  div {
    display: grid;
    gap: 1rem;
  }
  .switch {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: 0.6rem;
  }
  .switch span {
    grid-column: 2;
  }
</style>
