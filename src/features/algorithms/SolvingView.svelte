<script lang="ts">
  import { SOLVERS } from '#engine/play/solvers/index.ts';
  import { solveMazeWith } from '#engine/play/solvers/solve.ts';
  import { formatCount } from '#formats/words.ts';
  import type { SearchRecording } from './recordings/search.ts';
  import { SOLVER_LESSONS } from './lessons.ts';
  import type { Playback } from './playback.svelte.ts';
  import Rules from './Rules.svelte';
  import type { Settings } from './settings.ts';
  import SolverCard from './SolverCard.svelte';
  import Transport from './Transport.svelte';

  interface Props {
    left: SearchRecording;
    right: SearchRecording;
    playback: Playback;
    onchange: (change: Partial<Settings>) => void;
  }

  const { left, right, playback, onchange }: Props = $props();
  const { maze } = $derived(left);
  const { step } = $derived(playback);
  const table = $derived(
    SOLVERS.map((solver) => ({ ...SOLVER_LESSONS[solver], attempt: solveMazeWith(maze, solver) })),
  );
</script>

<div class="view">
  <div class="pair">
    <SolverCard
      label="Left solver"
      recording={left}
      {step}
      onchange={(left) => onchange({ left })}
    />
    <SolverCard
      label="Right solver"
      recording={right}
      {step}
      onchange={(right) => onchange({ right })}
    />
  </div>
  <Transport {playback} />
  <div class="lessons">
    {#each new Set([left.solver, right.solver]) as solver (solver)}
      <Rules lesson={SOLVER_LESSONS[solver]} />
    {/each}
  </div>
  <details>
    <summary>All seven on this maze of {formatCount(maze.count, 'cell')}</summary>
    <table>
      <thead>
        <tr><th>Solver</th><th>Visited</th><th>Route</th><th>Always shortest</th></tr>
      </thead>
      <tbody>
        {#each table as { title, isShortest, attempt } (title)}
          <tr>
            <th scope="row">{title}</th>
            <td>{attempt.visited}</td>
            <td>{attempt.solved ? attempt.steps : 'None'}</td>
            <td>{isShortest ? 'Yes' : 'No'}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </details>
</div>

<style>
  .view {
    display: grid;
    gap: 0.9rem;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: clamp(0.35rem, 2vw, 1.25rem);
  }
  .lessons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 1.25rem 2.5rem;
    margin-top: 0.5rem;
  }
  summary {
    padding: 0.5rem 0;
    font-weight: 650;
    cursor: pointer;
  }
  table {
    max-width: 36rem;
  }
</style>
