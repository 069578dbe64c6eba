<!-- Plays one maze in another site's frame. It keeps nothing on the device. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { messageOf } from '#client/background.ts';
  import { generateLevel } from '#engine/tiles/generate/level.ts';
  import { DEFAULT_OPTIONS } from '#engine/tiles/generate/options.ts';
  import { openLink } from '../open/open-link.ts';
  import GameFrame from '../board/GameFrame.svelte';
  import { readLink } from '../session/links.ts';
  import { schemaGround, type Ground } from './ground.ts';
  import LinkFault from './LinkFault.svelte';
  import { mazeGround } from './maze-ground.ts';
  import { mazeOfLink } from './maze-link.ts';
  import { Solo } from './solo.svelte.ts';
  import SoloPlay from './SoloPlay.svelte';

  const NO_MAZE =
    'It names no maze. Put the part of a maze\'s link from its "?" or "#" on after /embed/.';
  /** The workshop's and the API's links to a schema give its options, and do not say `custom`. */
  const SCHEMA_OPTIONS = Object.keys(DEFAULT_OPTIONS).filter((name) => name !== 'seed');

  let solo = $state.raw<Solo>();
  let fault = $state('');

  async function groundOfLink(): Promise<Ground | undefined> {
    const query = new URLSearchParams(location.search);
    if (query.has('tiling')) return mazeGround(mazeOfLink(location.search));
    const search =
      location.search + (SCHEMA_OPTIONS.some((name) => query.has(name)) ? '&custom' : '');
    const link = readLink({ search, hash: location.hash });
    if (link.kind === 'practice')
      return schemaGround(generateLevel(link.options.level, link.options.seed));
    if (link.kind !== 'opened') throw new Error(link.kind === 'broken' ? link.fault : NO_MAZE);
    const opened = await openLink(link.source);
    return opened && schemaGround(opened.tiled);
  }

  function open(): void {
    groundOfLink().then(
      (ground) => ([solo, fault] = [ground && new Solo(ground), '']),
      (error: unknown) => (fault = messageOf(error)),
    );
  }

  onMount(open);
</script>

<svelte:window onhashchange={open} />

<GameFrame isInLevel={!fault}>
  <h1 class="visually-hidden">A maze</h1>
  {#if fault}
    <LinkFault {fault} />
  {:else if solo}
    <SoloPlay {solo} label="The maze" takesFocus={false}>
      <a class="button primary" href="/" target="_blank">More mazes</a>
    </SoloPlay>
  {/if}
</GameFrame>
