<script lang="ts">
  import { onMount } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { ALGORITHMS_PATH } from '#client/addresses.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import Tabs from '#components/ui/Tabs.svelte';
  import CarvingView from './CarvingView.svelte';
  import { recordCarving } from './recordings/record.ts';
  import { recordSearch } from './recordings/search.ts';
  import MazeForm from './MazeForm.svelte';
  import { Playback } from './playback.svelte.ts';
  import {
    changed,
    DEFAULT_SETTINGS,
    settingsFromQuery,
    settingsToQuery,
    type Settings,
  } from './settings.ts';
  import SolvingView from './SolvingView.svelte';
  import './tints.css';

  /** Safari throws if the address changes over 100 times in ten seconds, as scrubbing would. */
  const ADDRESS_DELAY_MS = 150;

  let settings = $state.raw(DEFAULT_SETTINGS);
  let faults = $state<string[]>([]);
  let origin = $state('');

  const carving = $derived(recordCarving(settings));
  const left = $derived(recordSearch(carving.maze, settings.left));
  const right = $derived(recordSearch(carving.maze, settings.right));
  const playback = new Playback(() =>
    settings.view === 'carve'
      ? carving.frames.length - 1
      : Math.max(left.visits.length, right.visits.length),
  );
  const linkAt = (step: number): string =>
    `${origin}${ALGORITHMS_PATH}?${settingsToQuery({ ...settings, step })}`;

  function onchange(change: Partial<Settings>): void {
    // Who is looking at a result wants to compare it with the next.
    const staysAtEnd = playback.isAtEnd && !change.view;
    settings = changed(settings, change);
    faults = [];
    if (staysAtEnd) playback.pauseAt(playback.length);
    // Another solver searches the same maze, so the step still means the same.
    else if (!change.left && !change.right) playback.rewind();
  }

  onMount(() => {
    ({ settings, faults } = settingsFromQuery(new URLSearchParams(location.search)));
    ({ origin } = location);
    playback.pauseAt(settings.step);
    if (!location.search && !prefersReducedMotion.current) playback.toggle();
  });

  $effect(() => {
    const link = linkAt(playback.isPlaying ? 0 : playback.step);
    const timer = setTimeout(() => history.replaceState(null, '', link), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="algorithms">
  <header>
    <h1>Algorithms</h1>
    <Tabs
      label="What to watch"
      options={[
        ['carve', 'Carve'],
        ['solve', 'Solve'],
      ]}
      value={settings.view}
      onchange={(view) => view !== settings.view && onchange({ view })}
    />
  </header>
  {#if faults.length > 0}
    <p class="fault" role="alert">Part of this link was left out: {faults.join(' ')}</p>
  {/if}
  <MazeForm choice={settings} {onchange} />
  {#if settings.view === 'carve'}
    <CarvingView recording={carving} algorithm={settings.algorithm} {playback} />
  {:else}
    <SolvingView {left} {right} {playback} {onchange} />
  {/if}
  <div class="row">
    <a class="button" href={carving.link}>Walk this maze</a>
    <CopyButton text={linkAt(playback.step)} label="Copy link to this step" />
  </div>
</div>

<style>
  .algorithms {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  h1 {
    font-size: clamp(1.4rem, 0.9rem + 2vw, 2.6rem);
  }
</style>
