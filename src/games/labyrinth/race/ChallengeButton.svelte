<!-- Sends a recorded run to a friend. If it was played on this device, its timing goes along. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import { receive } from '#engine/play/receive.ts';
  import { dailyClosesAt } from '#formats/calendar.ts';
  import { formatMoment } from '#formats/words.ts';
  import { challengeLink } from '../session/links.ts';
  import { ownRecordedRun } from '../session/saved-games.ts';
  import { withWalk } from './challenge-link.ts';
  import { encodeWalks } from './walk-code.ts';

  const { id }: { id: string } = $props();

  let origin = $state('');
  onMount(() => void (origin = location.origin));

  const own = $derived(origin ? ownRecordedRun(id) : undefined);
  const opensAt = $derived(own?.daily?.date ? dailyClosesAt(own.daily.date) : 0);
  const link = $derived.by(() => {
    const results = own?.results.filter(({ ranked }) => ranked) ?? [];
    // The steps of a Daily would give its mazes away while its board is open.
    if (results.length === 0 || opensAt > Date.now()) return challengeLink(id);
    const code = encodeWalks(results, (level) => receive(results[level - 1]));
    return withWalk(challengeLink(id), 'walk', code);
  });
</script>

<CopyButton text={origin + link} label="Challenge a friend" prefersSheet />
{#if opensAt > Date.now()}
  <span class="muted">
    Your friend can race it from {formatMoment(opensAt)}, when its board closes.
  </span>
{/if}
