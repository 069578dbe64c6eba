<script lang="ts">
  import { formatDate } from '#formats/words.ts';
  import Dialog from '#components/ui/Dialog.svelte';
  import { starsFor } from '#engine/stars.ts';
  import { dateOf } from './game.ts';
  import { linkTo } from './links.ts';
  import { personalBests } from './personal-bests.ts';
  import Stars from '#components/ui/Stars.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const all = $derived(personalBests().map((best) => ({ ...best, date: dateOf(best) })));
  // By size, and then the dailies from the latest back.
  const bests = $derived([
    ...all.filter(({ date }) => !date),
    ...all.filter(({ date }) => date).sort((a, b) => b.seed.localeCompare(a.seed)),
  ]);
</script>

<Dialog title="Personal bests" {onclose}>
  {#if bests.length === 0}
    <p class="muted">Clear a layout with no hint, and your best for its size is kept here.</p>
  {:else}
    <table>
      <thead>
        <tr>
          <th scope="col">Layout</th>
          <th scope="col">Throws</th>
          <th scope="col">Par</th>
          <th scope="col">Stars</th>
        </tr>
      </thead>
      <tbody>
        {#each bests as best (best)}
          <tr>
            <th scope="row">
              <a href={linkTo(best)}>{best.date ? formatDate(best.date) : `${best.size} pawns`}</a>
            </th>
            <td>{best.throws}</td>
            <td>{best.par}</td>
            <td><Stars count={starsFor(best.throws, best.par)} /></td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</Dialog>
