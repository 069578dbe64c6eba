<!-- Each pupil against each maze, with those who most need help first. -->
<script lang="ts">
  import WalkPicture from '#components/maze/WalkPicture.svelte';
  import Dialog from '#components/ui/Dialog.svelte';
  import { receive } from '#engine/play/receive.ts';
  import { movesOn } from '#engine/play/route.ts';
  import { levelsOf } from '#engine/room/settings.ts';
  import { formatCount, formatNumber } from '#formats/words.ts';
  import type { ReportBody } from '#games/labyrinth/room/room-api.ts';
  import { STATUS_WORDS } from '../words.ts';

  type Pupil = ReportBody['players'][number];
  type Try = Pupil['levels'][number];

  const { report }: { report: ReportBody } = $props();

  const MARKS = { done: '✓', partly: '◐', 'not-started': '–', absent: '–' };
  const NEED = ['partly', 'not-started', 'absent', 'done'];

  const pupils = $derived(
    report.players.toSorted(
      (a, b) => NEED.indexOf(a.status) - NEED.indexOf(b.status) || a.points - b.points,
    ),
  );
  let shown = $state.raw<{ pupil: Pupil; level: Try }>();

  const mazeOf = ({ level, difficulty }: Try): ReportBody['mazes'][number] | undefined =>
    report.mazes.find((maze) => maze.level === level && maze.difficulty === difficulty);
  const markOf = (level: Try): string =>
    level.status === 'done' && level.best?.steps === mazeOf(level)?.bestSteps
      ? '★'
      : MARKS[level.status];
  const mistakesIn = (levels: readonly Try[]): string =>
    [
      ...new Set(
        levels.flatMap(({ mistakes }) =>
          mistakes.map(({ question, answer }) => (question ? `${question} → ${answer}` : answer)),
        ),
      ),
    ].join('; ');
</script>

<table>
  <caption>
    ★ best route · ✓ done · ◐ partly · – not started · ×2 tries. Choose a mark to see the route.
  </caption>
  <thead>
    <tr>
      <th scope="col" class="text">Pupil</th>
      <th scope="col" class="text">Status</th>
      {#each levelsOf(report.settings) as level (level)}<th scope="col" class="mark">
          {level}
        </th>{/each}
      <th scope="col">Points</th>
    </tr>
  </thead>
  <tbody>
    {#each pupils as pupil (pupil.id)}
      <tr>
        <th scope="row" class="text">
          <bdi>{pupil.name}</bdi>
          {#if pupil.difficulty !== 'usual'}<small>({pupil.difficulty})</small>{/if}
          {#if pupil.erasedAt}<small>(erased earlier results)</small>{/if}
          {#if mistakesIn(pupil.levels)}<br /><small>
              Mistakes: <bdi>{mistakesIn(pupil.levels)}</bdi>
            </small>{/if}
        </th>
        <td class="text">{STATUS_WORDS[pupil.status]}</td>
        {#each pupil.levels as level (level.level)}
          <td class="mark">
            <button
              aria-label="{pupil.name}, level {level.level}: {STATUS_WORDS[
                level.status
              ]}, tries: {level.tries}"
              disabled={!level.best && !level.cutOff}
              onclick={() => (shown = { pupil, level })}
            >
              {markOf(level)}{#if level.tries > 1}<small>×{level.tries}</small>{/if}
            </button>
          </td>
        {/each}
        <td>{formatNumber(pupil.points)}</td>
      </tr>
    {/each}
  </tbody>
</table>

{#if shown}
  {const { pupil, level } = $derived(shown)}
  {const [maze, best, walk] = $derived([mazeOf(level), level.best, level.best ?? level.cutOff])}
  <Dialog title="{pupil.name}, level {level.level}" onclose={() => (shown = undefined)}>
    {#if maze && walk}
      {const puzzle = $derived(receive(maze))}
      <WalkPicture
        {puzzle}
        moves={movesOn(puzzle, walk.cells ?? walk.moves)}
        showsRoute
        label="Their route, with the best one"
      />
      <p>
        {#if !best}The round ended while they were here.
        {:else if best.outcome === 'solved'}They took {formatCount(best.steps, 'step')}.
        {:else}They reached no door.{/if}
        The best route, in green, takes {maze.bestSteps}. {#if best}Tries: {level.tries}.{/if}
        {#if level.mistakes.length > 0}Mistakes: <bdi>{mistakesIn([level])}</bdi>.{/if}
      </p>
    {/if}
  </Dialog>
{/if}

<style>
  caption {
    color: var(--muted);
    text-align: start;
  }
  th,
  td {
    padding: 0 0.25rem;
    line-height: 1.25;
  }
  small {
    font-weight: 400;
  }
  .mark {
    padding: 0;
    text-align: center;
  }
  button {
    width: 100%;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    white-space: nowrap;
  }
</style>
