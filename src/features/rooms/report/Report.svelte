<!-- Who needs help, and where the class went wrong. It prints on one page. -->
<script lang="ts">
  import { messageOf } from '#client/faults.ts';
  import { isUnderWay } from '#engine/room/state.ts';
  import { formatMoment } from '#formats/words.ts';
  import { readReport, type ReportBody, type RoomBody } from '#games/labyrinth/room/room-api.ts';
  import type { Host } from '../host/host.svelte.ts';
  import NumberField from '../host/NumberField.svelte';
  import { spacedCode } from '../words.ts';
  import MazeNotes from './MazeNotes.svelte';
  import Missed from './Missed.svelte';
  import Pupils from './Pupils.svelte';

  const { room, host, onclose }: { room: RoomBody; host: Host; onclose: () => void } = $props();

  /** In pixels: what A4 and Letter both hold inside a printer's margins. */
  const PAGE = { width: 700, height: 920 };

  let chosen = $state<number>();
  let height = $state(0);
  const round = $derived(chosen ?? room.round);
  /** It is read again when the round ends or a door is reached. */
  const news = $derived(`${room.state}/${room.progress?.doors}`);
  let latest = $state.raw<{ report?: ReportBody; fault?: string }>({});

  $effect(() => {
    let isWanted = Boolean(news);
    void readReport({ ...host.key, round })
      .then(
        (report) => ({ report }),
        (error: unknown) => ({ fault: messageOf(error) }),
      )
      .then((answer) => isWanted && (latest = answer));
    return () => void (isWanted = false);
  });
</script>

<div
  class="page report"
  style:--zoom={Math.min(1, PAGE.height / height)}
  style:--width="{PAGE.width}px"
>
  <div class="row tools">
    <button class="button" onclick={onclose}>Back to the room</button>
    <button class="button primary" disabled={!latest.report} onclick={() => print()}>Print</button>
    {#if room.round > 1}<NumberField
        label="Round"
        value={round}
        most={room.round}
        onchange={(next) => (chosen = next)}
      />{/if}
  </div>
  <!-- It is as wide as paper, so that its height here is its height there. -->
  <div class="scroller">
    <article bind:clientHeight={height}>
      <h1><bdi>{room.settings.title || `Room ${spacedCode(room.code)}`}</bdi>: round {round}</h1>
      {#if latest.report}
        {const report = $derived(latest.report)}
        <p class="muted">
          {isUnderWay(report.state) ? 'Open until' : 'Closed on'}
          {formatMoment(report.endsAt)}.
          {#if report.reopened}It was opened again after its best routes could be seen.{/if}
          {#if report.erasures.length > 0}Players who erased their results: {report.erasures
              .length}.{/if}
        </p>
        <Pupils {report} />
        <h2>Where most went wrong</h2>
        <Missed mazes={report.mazes} />
        <div class="mazes">
          {#each report.mazes as maze (`${maze.level}/${maze.difficulty}`)}<MazeNotes
              {maze}
            />{/each}
        </div>
      {:else}
        <p class={{ fault: latest.fault }} role="status">
          {latest.fault ?? 'Fetching the report…'}
        </p>
      {/if}
    </article>
  </div>
</div>

<style>
  .report,
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.75rem;
  }
  .report {
    max-width: calc(var(--width) + 2 * var(--gutter));
    padding-top: 1rem;
  }
  .tools {
    align-items: end;
  }
  .scroller {
    overflow-x: auto;
  }
  article {
    width: var(--width);
    font-size: 0.9rem;
  }
  h1 {
    font-size: 1.6rem;
  }
  h2 {
    font-size: 1.2rem;
  }
  .mazes {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.75rem;
  }
  @media print {
    :global(body:has(.report) :is(header, nav)),
    .tools {
      display: none;
    }
    .report {
      display: block;
      padding: 0;
    }
    .scroller {
      height: 920px;
      overflow: hidden;
    }
    article {
      transform: scale(var(--zoom));
      transform-origin: top center;
    }
  }
</style>
