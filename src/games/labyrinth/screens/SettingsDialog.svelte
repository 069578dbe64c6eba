<script lang="ts">
  import Dialog from '#components/ui/Dialog.svelte';
  import type { Settings } from '../board/settings.svelte.ts';

  const { settings, onclose }: { settings: Settings; onclose: () => void } = $props();

  const SWITCHES = [
    ['run', 'Run to the next junction', 'One press follows the corridor round its bends.'],
    ['zoom', 'Zoom in and follow the pawn', 'For the large levels on a small screen.'],
    ['stopwatch', 'Stopwatch', 'Shows the time on a single maze, which has no limit.'],
    ['sounds', 'Sounds', 'A tone each for steps, walls, junctions and doors.'],
    ['letterKeys', 'Letter keys', 'WASD and the shortcuts. The arrows always work.'],
  ] as const;
</script>

<Dialog title="Settings" {onclose}>
  <div>
    {#each SWITCHES as [name, title, note] (name)}
      <label class="switch">
        <input
          type="checkbox"
          checked={settings.current[name]}
          onchange={({ currentTarget }) => settings.change({ [name]: currentTarget.checked })}
        />
        <strong>{title}</strong>
        <span class="muted">{note}</span>
      </label>
    {/each}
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
