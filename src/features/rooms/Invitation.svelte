<script lang="ts">
  import { roomLink, ROOMS_PATH, screenLink } from '#client/addresses.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import LocalOnly from './LocalOnly.svelte';
  import QrCode from './QrCode.svelte';
  import { spacedCode } from './words.ts';

  const { code, isLocked }: { code: string; isLocked: boolean } = $props();
  const link = $derived(location.origin + roomLink(code));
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
    <a class="button" href={screenLink(code)} target="_blank">Big screen</a>
    <CopyButton text={link} label="Copy link" share="Share" />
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
