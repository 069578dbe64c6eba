<!-- Pick an age or a topic, see the maze, and print it, play it or set it for a room. -->
<script lang="ts">
  import { raceInRoomLink } from '#client/addresses.ts';
  import { randomSeed } from '#client/random-text.ts';
  import Picture from '#components/maze/Picture.svelte';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import { drawLearningMaze } from '#engine/learning/draw.ts';
  import { LEARNING_TOPICS } from '#engine/learning/list.ts';
  import { LEARNING_LEVELS, LEARNING_TILINGS } from '#engine/learning/options.ts';
  import { withNoClock } from '#formats/no-clock.ts';
  import { playLink } from '#formats/recipes/table.ts';
  import { AGES, suits } from './ages.ts';
  import Chips from './Chips.svelte';
  import { Form, type Visit } from './form.svelte.ts';
  import OwnSet from './OwnSet.svelte';
  import Printing from './Printing.svelte';
  import SettingField from './SettingField.svelte';

  const KINDS = [
    ['quiz', 'A quiz: follow the right answers'],
    ['trail', 'A trail: step only on what fits'],
  ] as const;
  const TILING_NAMES = { square: 'Squares', hexagon: 'Hexagons' };
  /** Safari allows a page only so many changes of its address a minute. */
  const ADDRESS_DELAY_MS = 300;

  const form = new Form(new URLSearchParams(location.search), (history.state ?? {}) as Visit);
  const { learning, remark } = $derived(form.outcome);
  const { recipe, entry } = $derived(form);
  const level = $derived(form.shape.level ?? LEARNING_LEVELS.usual);
  let solution = $state(false);

  const address = $derived(recipe ?? `?kind=${entry.kind}&topic=${entry.topic}`);
  const showAddress = (query: string, visit: Visit): void => history.replaceState(visit, '', query);
  const keepAddress = (): void => showAddress(address, form.visit);

  $effect(() => {
    const timer = setTimeout(showAddress, ADDRESS_DELAY_MS, address, form.visit);
    return () => clearTimeout(timer);
  });
</script>

<div class="learn">
  <div class="choices">
    <Chips
      legend="Age"
      items={[undefined, ...AGES]}
      nameOf={(age) => age?.label ?? 'Any'}
      isChosen={(age) => age === form.age}
      onchoose={(age) => form.chooseAge(age)}
    />
    {#each KINDS as [kind, legend] (kind)}
      <Chips
        {legend}
        items={LEARNING_TOPICS.filter((each) => each.kind === kind && suits(each, form.age))}
        nameOf={({ name }) => name}
        isChosen={(each) => each === entry}
        onchoose={(each) => each !== entry && form.choose(each)}
      />
    {/each}
    <section class="card settings" aria-label="Settings of {entry.name}">
      {#if form.set}
        <div class="wide"><OwnSet {form} set={form.set} /></div>
      {:else}
        {#each Object.entries(entry.options) as [name, setting] (name)}
          <SettingField
            {setting}
            value={form.settings[name]}
            onchange={(value) => (form.settings[name] = value)}
          />
        {/each}
      {/if}
      <label>
        {form.set && !form.shape.level ? 'Difficulty to suit the set' : `Difficulty ${level}`}
        <input
          type="range"
          min="1"
          max={LEARNING_LEVELS.most}
          value={level}
          oninput={({ currentTarget }) => form.setLevel(currentTarget.value)}
        />
      </label>
      <div class="wide">
        <Chips
          legend="Cells"
          items={LEARNING_TILINGS}
          nameOf={(tiling) => TILING_NAMES[tiling]}
          isChosen={(tiling) => tiling === (form.shape.tiling ?? 'square')}
          onchoose={(tiling) => (form.shape.tiling = tiling)}
        />
      </div>
    </section>
  </div>

  <section class="result" aria-label="Your maze">
    <p class="fault" role="status">{remark}</p>
    {#if learning && recipe}
      <figure class="card">
        <figcaption>
          <h2 dir="auto">{learning.title}</h2>
          <p dir="auto">{learning.instruction}</p>
        </figcaption>
        <div class="picture">
          <Picture
            drawing={{ ...drawLearningMaze(learning, { solution }), markScale: 1 }}
            label="The maze, of {learning.size.columns} by {learning.size.rows} cells"
          />
        </div>
        <div class="row">
          <button class="button quiet" data-repeats onclick={() => (form.seed = randomSeed())}>
            Another
          </button>
          <button
            class="button quiet"
            aria-pressed={solution}
            onclick={() => (solution = !solution)}
          >
            Show the answer
          </button>
        </div>
      </figure>
      <Printing {learning} {recipe} />
      <div class="row">
        <a class="button" href={withNoClock(playLink(recipe))} onclick={keepAddress}>Play</a>
        <a class="button" href="{raceInRoomLink(recipe)}&scoring=care" onclick={keepAddress}>
          Set for a room
        </a>
        <CopyButton
          text={location.origin + withNoClock(playLink(recipe))}
          label="Copy link for pupils"
        />
      </div>
    {:else if !remark}
      <p class="card empty muted">Your maze appears here as you type.</p>
    {/if}
  </section>
</div>

<style>
  .learn {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: 1rem 2.5rem;
    align-items: start;
  }
  .choices,
  .result {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
  }
  .result > .fault:empty {
    position: absolute;
  }
  .settings {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.7rem 1rem;
    padding: 1rem;
  }
  .wide {
    grid-column: 1 / -1;
    min-width: 0;
  }
  label {
    font-weight: 650;
  }
  input[type='range'] {
    display: block;
    width: 100%;
    height: 2.75rem;
    margin: 0;
  }
  figure {
    display: grid;
    gap: 0.5rem;
    padding: 1rem;
    overflow-wrap: anywhere;
  }
  .picture {
    height: min(100vw, max(20rem, 100vh - 29rem));
  }
  .empty {
    padding: 4rem 1rem;
    text-align: center;
  }
</style>
