<!-- A single maze with the usual ways on from its result, on whichever page its link leads to. -->
<script lang="ts">
  import CopyButton from '#components/ui/CopyButton.svelte';
  import { anotherLink, changeLink } from './onward.ts';
  import type { Opened } from './open.ts';
  import SinglePlay from './SinglePlay.svelte';

  const { opened, isReturn }: { opened: Opened; isReturn: boolean } = $props();

  const [another, change] = $derived([anotherLink(opened), changeLink(opened)]);
</script>

<SinglePlay {opened} {isReturn} title={opened.puzzle.plan?.title ?? 'A maze'}>
  {#if another}
    <a class="button primary" href={another} {@attach (link) => link.focus()}>Another like it</a>
  {:else if change}
    <a class="button primary" href={change} {@attach (link) => link.focus()}>Edit</a>
  {/if}
  <CopyButton text={location.origin + opened.link} label="Copy link" />
</SinglePlay>
