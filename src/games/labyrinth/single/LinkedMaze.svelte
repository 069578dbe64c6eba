<!-- Opens the maze that the page's address names. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { messageOf } from '#client/faults.ts';
  import { isReturnVisit } from '#client/addresses.ts';
  import LinkFault from './LinkFault.svelte';
  import { openSingle, type Opened } from './open.ts';

  interface Props {
    /** It is for the page to read. */
    opened?: Opened;
    /** What to do instead, if the link is bad. */
    otherwise?: Snippet;
    children: Snippet<[opened: Opened, isReturn: boolean]>;
  }

  let { opened = $bindable(), otherwise, children }: Props = $props();

  let fault = $state('');
  let isReturn = $state(false);

  async function open(): Promise<void> {
    const { href } = location;
    const found = await openSingle(href).catch(messageOf);
    if (href !== location.href) return;
    isReturn = !opened && isReturnVisit();
    [opened, fault] = typeof found === 'string' ? [undefined, found] : [found, ''];
  }

  onMount(open);
</script>

<!-- From one link to another that differs only after its "#", the browser loads no new page. -->
<svelte:window onhashchange={open} />

{#if fault}
  <LinkFault {fault} children={otherwise} />
{:else if opened}
  {#key opened}{@render children(opened, isReturn)}{/key}
{/if}
