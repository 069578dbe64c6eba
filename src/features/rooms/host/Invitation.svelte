<script lang="ts">
  import { roomLink, ROOMS_PATH, screenLink } from '#client/addresses.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import { onMount } from 'svelte';
  import { retryUntilAnswered } from '#client/retry.ts';
  import { readScreenToken } from '#games/labyrinth/room/room-api.ts';
  import type { Host } from './host.svelte.ts';
  import LocalOnly from '../LocalOnly.svelte';
  import QrCode from '../QrCode.svelte';
  import { spacedCode } from '../words.ts';

  const { host, isLocked }: { host: Host; isLocked: boolean } = $props();
  const { code } = $derived(host.key);
  const link = $derived(location.origin + roomLink(code));
  let screen = $state<string>();

  onMount(() => {
    const stop = new AbortController();
    retryUntilAnswered(() => readScreenToken(host.key), stop.signal).then(
      ({ token }) => (screen = screenLink(code, token)),
      // Whatever refuses this refuses the host's next call too, which shows it.
      () => undefined,
    );
    return () => stop.abort();
  });
</script>

<section class="card" aria-label="Invite players">
  <div class="ways">
    <div>
      <p class="label">Room code</p>
      <p class="code" data-testid="code">{spacedCode(code)}</p>
      <p class="muted address">
        {isLocked ? 'Locked: nobody new can join.' : `Join at ${location.host}${ROOMS_PATH}`}
      </p>
    </div>
    <QrCode {link} />
  </div>
  <LocalOnly />
  <div class="row">
    {#if screen}<a class="button" href={screen} target="_blank">Big screen</a>{/if}
    <CopyButton text={link} label="Copy link" share="Share" />
    {#if screen}<CopyButton
        text={location.origin + screen}
        label="Copy the big screen's link"
      />{/if}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 0.75rem;
    padding: 1rem;
  }
  .ways {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(5.5rem, 24vw, 8rem);
    align-items: center;
    gap: 0.5rem;
  }
  .code {
    font-size: clamp(1.9rem, 9vw, 3.2rem);
    font-weight: 750;
    line-height: 1.15;
    letter-spacing: 0.04em;
    white-space: nowrap;
  }
  .address {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
