<!-- A link to the Daily stops here, because the day's one attempt begins with its first level. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { LABYRINTH_PATH } from '#client/addresses.ts';
  import Hero from '#components/maze/Hero.svelte';
  import { dailyClosesAt } from '#formats/calendar.ts';
  import { formatDate, formatMoment } from '#formats/words.ts';
  import type { RunGame } from '../series/run-game.ts';
  import type { Launcher } from '../session/launcher.svelte.ts';
  import SpentTry from './SpentTry.svelte';
  import WhoPlays from './WhoPlays.svelte';

  interface Props {
    launcher: Launcher;
    /** Yesterday's, while it still counts. */
    late?: RunGame;
    note?: string;
    /** The picture. */
    children?: Snippet;
  }

  const { launcher, late, note, children }: Props = $props();
  const lateDate = $derived(late?.daily?.date);
</script>

<div class="page">
  <Hero>
    <h1>Today's ten</h1>
    {#if note}<p class="fault" role="alert">{note}</p>{/if}
    <p class="lead">
      The same ten mazes for everyone. Only your first attempt counts, and its clock starts when you
      do.
    </p>
    <SpentTry />
    <WhoPlays />
    {#if late && lateDate}
      <p>
        <strong>Your game of {formatDate(lateDate)} is not saved yet.</strong>
        It counts until {formatMoment(dailyClosesAt(lateDate))}.
      </p>
    {/if}
    <div class="row">
      {#if late}
        <button class="button primary large" onclick={() => launcher.takeUp(late)}>
          Finish it
        </button>
      {/if}
      <button class={['button large', { primary: !late }]} onclick={() => launcher.playDaily()}>
        Start today's ten
      </button>
      <a class="button large" href="{LABYRINTH_PATH}?practice">Practise first</a>
    </div>
    {#snippet picture()}{@render children?.()}{/snippet}
  </Hero>
</div>

<style>
  .page {
    margin: auto;
  }
</style>
