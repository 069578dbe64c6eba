<!-- Which mazes to print. -->
<script lang="ts">
  import { LEVELS } from '#engine/tiles/levels.ts';
  import { MAZE_LEVELS } from '#engine/cells/levels.ts';
  import { MAZE_SHAPES } from '#engine/cells/shapes/table.ts';
  import { LOOKS, MAX_WORKSHEETS } from '#formats/print/sets/options.ts';
  import { LOOKS as LOOK_WORDS } from '../make/looks.ts';
  import Choice from './Choice.svelte';
  import ClassList from './ClassList.svelte';
  import { changeForm, linksOf, type Form } from './form.ts';
  import Mix from './Mix.svelte';
  import Typed from './Typed.svelte';

  const { form, onchoose }: { form: Form; onchoose: (changes: Partial<Form>) => void } = $props();

  const SOURCES = [
    ['graded', 'From easy to hard'],
    ['names', 'Each pupil’s name'],
    ['like', 'Like the workshop’s maze'],
    ['given', 'Only the workshop’s maze'],
    ['game', 'Levels of the game'],
    ['links', 'The maze of a link'],
  ] as const;
  const NAME_STYLES = [
    ['auto', 'Automatic'],
    ['shape', 'Name’s shape'],
    ['trail', 'Letter trail'],
  ] as const;
  const GRADES = MAZE_LEVELS.map(
    ({ level, fromAge }) => [level, `${level} (age ${fromAge}+)`] as const,
  );
  const GAME_LEVELS = LEVELS.map(
    ({ level, size }) => [level, `${level} (${size} × ${size})`] as const,
  );

  const hasCount = $derived(
    form.source === 'links'
      ? linksOf(form).length <= 1
      : form.source !== 'names' && form.source !== 'given',
  );
  const countField = $derived(form.source === 'links' ? 'linkCount' : 'count');
</script>

<!-- Either end of a range takes the other along, so that it never runs backwards. -->
{#snippet range(
  first: 'level' | 'gameLevel',
  last: 'lastLevel' | 'lastGameLevel',
  options: typeof GRADES | typeof GAME_LEVELS,
)}
  <Choice
    label={first === 'level' ? 'From difficulty' : 'From level'}
    value={form[first]}
    {options}
    onchange={(level) => changeForm({ [first]: level, [last]: Math.max(level, form[last]) })}
  />
  <Choice
    label={first === 'level' ? 'To difficulty' : 'To level'}
    value={form[last]}
    {options}
    onchange={(level) => changeForm({ [last]: level, [first]: Math.min(level, form[first]) })}
  />
{/snippet}

<div class={['wide source', { counted: hasCount }]}>
  <Choice
    label="Mazes"
    value={form.source}
    options={SOURCES}
    onchange={(source) => onchoose({ source })}
  />
  {#if hasCount}
    <Typed
      label="How many"
      inputmode="numeric"
      placeholder="1 to {MAX_WORKSHEETS}"
      value={form[countField]}
      onchange={(count) => changeForm({ [countField]: count })}
    />
  {/if}
</div>
{#if form.source === 'graded'}
  {@render range('level', 'lastLevel', GRADES)}
  <Mix
    name="look"
    label="Looks, in turn"
    options={LOOKS}
    words={LOOK_WORDS}
    values={form.looks}
    onchange={(looks) => changeForm({ looks })}
  />
  <Mix
    name="shape"
    label="Shapes, in turn"
    options={MAZE_SHAPES}
    values={form.shapes}
    onchange={(shapes) => changeForm({ shapes })}
  />
  {#if form.shapes.some((shape) => shape !== 'rectangle')}
    <Choice
      isWide
      label="Shapes begin at difficulty"
      value={form.shapesFrom}
      options={GRADES}
      onchange={(shapesFrom) => changeForm({ shapesFrom })}
    />
  {/if}
{:else if form.source === 'game'}
  {@render range('gameLevel', 'lastGameLevel', GAME_LEVELS)}
{:else if form.source === 'links'}
  <label class="wide">
    <span class="label">Links of mazes on this site, one to a line</span>
    <textarea
      rows="3"
      spellcheck="false"
      bind:value={() => form.links, (links) => changeForm({ links })}></textarea>
  </label>
{:else if form.source === 'names'}
  <ClassList {form} />
  <Choice
    label="Difficulty"
    value={form.nameLevel}
    options={GRADES}
    onchange={(nameLevel) => changeForm({ nameLevel })}
  />
  <Choice
    label="Each maze"
    value={form.nameStyle}
    options={NAME_STYLES}
    onchange={(nameStyle) => changeForm({ nameStyle })}
  />
  <Mix
    name="look"
    label="Looks, in turn"
    options={LOOKS}
    words={LOOK_WORDS}
    values={form.nameLooks}
    onchange={(nameLooks) => changeForm({ nameLooks })}
  />
{/if}

<style>
  .source {
    display: grid;
    gap: 0.6rem;
  }
  .counted {
    grid-template-columns: minmax(0, 1fr) 5.5rem;
  }
</style>
