<script lang="ts">
  import type { RecordedBody } from '../../client/api.ts';
  import { formatNumber } from '../../client/format.ts';

  const { record }: { record: RecordedBody } = $props();
  const place = $derived(record.places.at(0));
  const isBot = $derived(record.division === 'bots');
</script>

<div class="card" tabindex="-1" {@attach (card) => card.focus({ preventScroll: true })}>
  <h2>Saved as <bdi>{record.name}</bdi></h2>
  {#if place}
    <p>
      {record.personalBest
        ? 'Your best game yet puts you'
        : 'An earlier game is still your best. It keeps you'}
      at <strong>rank {formatNumber(place.rank)} of {formatNumber(place.total)}</strong> of all time{isBot
        ? ', among the bots'
        : ''}.
    </p>
  {/if}
  <a href="/records/{isBot ? '?division=bots' : ''}">See the leaderboard</a>
</div>

<style>
  div {
    display: grid;
    justify-items: start;
    gap: 0.35rem;
    padding: 1rem 1.15rem;
    border-color: var(--good);
    overflow: hidden;
  }
  h2 {
    font-size: 1.3rem;
    overflow-wrap: anywhere;
  }
  a {
    font-weight: 650;
  }
</style>
