<!-- What the class got wrong in its learning mazes, the commonest first. -->
<script lang="ts">
  import type { ReportBody } from '#games/labyrinth/room/room-api.ts';

  const { mazes }: Pick<ReportBody, 'mazes'> = $props();

  const rows = $derived(
    mazes
      .flatMap(({ level, missed }) => missed.map((mistake) => ({ level, ...mistake })))
      .sort((one, other) => other.players - one.players),
  );
</script>

{#if rows.length > 0}
  <table aria-label="What the class missed">
    <thead>
      <tr>
        <th scope="col" class="text">What the class missed</th>
        <th scope="col" class="text">Right answer</th>
        <th scope="col" class="text">Commonest wrong one</th>
        <th scope="col">Level</th>
        <th scope="col">Pupils</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { level, question, right, answer, players }, index (index)}
        <tr>
          <th scope="row" class="text"><bdi>{question ?? 'Which one fits?'}</bdi></th>
          <td class="text"><bdi>{right}</bdi></td>
          <td class="text"><bdi>{answer}</bdi></td>
          <td>{level}</td>
          <td>{players}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  th,
  td {
    padding: 0 0.25rem;
    line-height: 1.25;
  }
</style>
