<script lang="ts">
  import type { ChoicesByKind } from './choices.ts';
  import Field from './Field.svelte';
  import Gallery from './Gallery.svelte';
  import LevelSlider from './LevelSlider.svelte';
  import { lookOf, LOOKS, type Look } from './looks.ts';
  import type { Maker } from './maker.svelte.ts';
  import OutlinePicker from './OutlinePicker.svelte';
  import type { Outliner } from './outliner.svelte.ts';
  import RefusalNote from './RefusalNote.svelte';

  interface Props {
    maker: Maker;
    outliner: Outliner;
    choices: ChoicesByKind;
  }

  const { maker, outliner, choices }: Props = $props();
  const { fields, refusal, latest } = $derived(maker);

  const ENDS = [
    ['through', 'At a gap in the wall'],
    ['inside', 'Inside, as in the game'],
  ] as const;
  const OUTLINE_OPTIONS = ['shape', 'word', 'mask'];

  const { shapes, algorithms } = $derived(choices[fields.tiling ? 'maze' : 'schema']);
  const size = $derived(latest?.kind === 'maze' ? latest.maze.size : undefined);
  const isRectangle = $derived(
    fields.shape === 'rectangle' && !fields.mask && fields.tiling !== 'polar',
  );
  const hasAspect = $derived(Boolean(fields.aspect) || (Boolean(fields.level) && isRectangle));
  const refusedPart = $derived.by(() => {
    if (!refusal) return undefined;
    const { option = 'level' } = refusal;
    if (OUTLINE_OPTIONS.includes(option)) return 'outline';
    return ['level', 'tiling', 'width', 'height'].includes(option) ? 'size' : 'more';
  });
  const corridors = (tiles: number): number => Math.floor((tiles - 1) / 2);
</script>

{#snippet refused(part: typeof refusedPart)}
  {#if refusal && part === refusedPart}<RefusalNote {maker} {refusal} />{/if}
{/snippet}

<section>
  <h2 class="visually-hidden">Look</h2>
  <Gallery
    name="look"
    label="Look"
    options={Object.keys(LOOKS) as Look[]}
    words={LOOKS}
    value={lookOf(fields)}
    onchange={(look) => maker.chooseLook(look)}
  />
</section>
<section>
  {#if fields.tiling}
    <LevelSlider {maker} />
  {:else}
    <div class="fields">
      <Field {maker} name="width" />
      <Field {maker} name="height" />
    </div>
    <p class="muted">
      Tiles are the game's own kind of maze, in which a wall takes a tile too.
      {#if maker.shown?.kind === 'schema'}
        {const { width, height } = $derived(maker.shown.schema)}
        This one is {corridors(width)} by {corridors(height)} corridors.
      {/if}
    </p>
  {/if}
  {@render refused('size')}
</section>
<section>
  <h2>Outline</h2>
  {#if fields.tiling}
    <OutlinePicker {maker} {outliner} {shapes} />
  {:else}
    <Gallery
      name="shape"
      label="Shape"
      options={shapes}
      value={fields.shape}
      onchange={(shape) => maker.change({ shape })}
    />
  {/if}
  {@render refused('outline')}
</section>
<details>
  <summary>More <span class="muted">size, doors, loops, algorithm, seed</span></summary>
  <div class="fields">
    {#if fields.tiling === 'polar'}
      <Field {maker} name="rings" placeholder={size && String(size.rings)} />
    {:else if fields.tiling}
      <Field {maker} name="columns" placeholder={size && String(size.columns)} />
      <Field {maker} name="rows" placeholder={size && String(size.rows)} />
    {/if}
    <Field {maker} name="doors" />
    <Field {maker} name="loops" />
    {#if !fields.tiling}<Field {maker} name="minSteps" placeholder="Any" />{/if}
    {#if fields.tiling === 'square'}<Field {maker} name="weave" />{/if}
    {#if hasAspect}<Field {maker} name="aspect" placeholder="100" />{/if}
    <Field {maker} name="seed" />
    {#if fields.tiling}<Field {maker} name="ends" choices={ENDS} isWide />{/if}
    <Field {maker} name="algorithm" choices={algorithms} isWide />
    {@render refused('more')}
  </div>
</details>

<style>
  section {
    display: grid;
    gap: 0.5rem;
  }
  h2 {
    font-size: 1.2rem;
  }
  p {
    font-size: 0.9rem;
    line-height: 1.3;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 0.5rem 0.6rem;
  }
  summary {
    padding-block: 0.3rem;
    font-weight: 650;
    cursor: pointer;
  }
  summary span {
    margin-left: 0.4rem;
    font-size: 0.9rem;
    font-weight: 400;
  }
</style>
