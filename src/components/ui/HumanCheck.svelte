<!-- Cloudflare Turnstile's widget, on a site whose operator has turned it on. Otherwise nothing. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { readTurnstile } from '#client/api.ts';

  interface FrameWindow extends Window {
    turnstile?: { render: (container: string, options: object) => unknown };
  }

  /** The narrowest space that the widget's normal size fits. */
  const NORMAL_WIDTH = 300;

  let siteKey = $state<string | null>();
  let status = $state<'checking' | 'passed' | 'failed' | 'skipped'>('checking');
  let attempt = $state(0);
  let isCompact = $state(false);
  let isAwaited = $state(false);
  let passedToken: string | undefined;
  let wake: (() => void) | undefined;

  async function loadSiteKey(): Promise<void> {
    if (siteKey === undefined) ({ siteKey } = await readTurnstile());
  }

  // If this fails, `token` asks again, and its caller shows the outage.
  onMount(() => void loadSiteKey().catch(() => undefined));

  /** Waits until the check is passed or skipped. A token expires, so ask for each try at saving. */
  export async function token(): Promise<string | undefined> {
    await loadSiteKey();
    while (siteKey !== null && (status === 'checking' || status === 'failed')) {
      isAwaited = true;
      await new Promise<void>((resolve) => (wake = resolve));
    }
    isAwaited = false;
    return passedToken;
  }

  function change(next: typeof status, token?: string): void {
    status = next;
    passedToken = token;
    wake?.();
  }

  function drawWidget(frame: HTMLIFrameElement): void {
    // A frame that failed to load holds the browser's error page, which has no document to read.
    const view: FrameWindow | null | undefined = frame.contentDocument?.defaultView;
    if (!view?.turnstile) return change('failed');
    isCompact = frame.clientWidth < NORMAL_WIDTH;
    view.turnstile.render('#widget', {
      sitekey: siteKey,
      size: isCompact ? 'compact' : 'normal',
      callback: (token: string) => change('passed', token),
      'expired-callback': () => change('checking'),
      'error-callback': () => {
        change('failed');
        // Tells Turnstile that the error is handled.
        return true;
      },
    });
  }

  function retry(): void {
    change('checking');
    attempt++;
  }
</script>

{#if siteKey && status !== 'skipped'}
  <div class="check">
    {#key attempt}
      <iframe
        src="/turnstile"
        title="Check that you are a person"
        class={{ compact: isCompact }}
        hidden={status === 'failed'}
        onload={(event) => drawWidget(event.currentTarget as HTMLIFrameElement)}
      ></iframe>
    {/key}
    <p role="status" class={status === 'failed' ? 'fault' : 'muted'}>
      {#if status === 'failed'}
        The check that you are a person didn't work. Your game is kept.
      {:else if isAwaited}
        Your record is saved as soon as this check is done.
      {/if}
    </p>
    <div class="row">
      {#if status === 'failed'}
        <button type="button" class="button" onclick={retry}>Check again</button>
      {/if}
      {#if isAwaited}
        <button type="button" class="button" onclick={() => change('skipped')}>
          Save on the bots' board
        </button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .check {
    display: grid;
    gap: 0.4rem;
    margin-top: 0.5rem;
  }
  iframe {
    width: 100%;
    height: 72px;
    border: 0;
  }
  .compact {
    height: 148px;
  }
</style>
