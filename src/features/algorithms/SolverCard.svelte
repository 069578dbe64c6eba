<script lang="ts">
  import { SOLVERS, type Solver } from '#engine/play/solvers/index.ts';
  import { formatCount } from '#formats/words.ts';
  import { searchStill, type SearchRecording } from './recordings/search.ts';
  import { SOLVER_LESSONS } from './lessons.ts';
  import Stage from './Stage.svelte';
  import Tally, { type Count } from './Tally.svelte';

  interface Props {
    label: string;
    recording: SearchRecording;
    step: number;
    onchange: (solver: Solver) => void;
  }

  const { label, recording, step, onchange }: Props = $props();
  const { maze, solver, attempt } = $derived(recording);
  const still = $derived(searchStill(recording, step));

  const counts: Count[] = $derived([
    {
      label: 'Visited',
      value: still.visited,
      key: solver === 'dead-end-filling' ? 'filled' : 'visited',
    },
    { label: 'Frontier', value: still.frontier, key: 'frontier' },
    { label: 'Route', value: Math.max(0, still.route.length - 1), key: 'route' },
  ]);

  const verdict = $derived.by(() => {
    if (!attempt.solved) return attempt.message;
    const extra = attempt.steps - maze.bestSteps;
    return extra === 0
      ? 'Found a shortest route.'
      : `Found a route ${formatCount(extra, 'step')} too long.`;
  });
</script>

<section class="card" aria-label={label}>
  <select
    aria-label={label}
    value={solver}
    onchange={({ currentTarget }) => onchange(SOLVERS[currentTarget.selectedIndex])}
  >
    {#each SOLVERS as name (name)}<option value={name}>{SOLVER_LESSONS[name].title}</option>{/each}
  </select>
  <Stage
    {maze}
    {still}
    hasEnds
    label="{SOLVER_LESSONS[solver].title} in the maze, at step {step}"
  />
  <Tally {counts} />
  <p role="status" class={{ fault: !attempt.solved }}>{still.isDone ? verdict : ''}</p>
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 0.25rem;
    padding: clamp(0.35rem, 1.5vw, 0.9rem);
    padding-bottom: 0.4rem;
  }

  select {
    padding-inline: clamp(0.25rem, 1.2vw, 0.75rem) 0;
    font-weight: 650;
  }
  /* It has room before it comes, so that the buttons below stay where they are. */
  p {
    min-height: 2.4em;
    line-height: 1.2;
    font-size: 0.95rem;
    font-weight: 600;
  }
  p:not(.fault) {
    color: var(--good);
  }
  @media (width >= 60rem) {
    section {
      grid-template: auto auto 1fr / minmax(0, 1fr) 7.5rem;
      gap: 0.5rem;
    }
    select {
      grid-column: span 2;
    }
    section :global(svg) {
      grid-row: span 2;
      max-height: max(18rem, 100dvh - 24rem);
    }
    section :global(dl) {
      margin-top: 1rem;
    }
  }
</style>
