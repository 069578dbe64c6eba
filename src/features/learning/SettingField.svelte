<!-- One of a topic's settings, built from its description. -->
<script lang="ts">
  import { range } from '#engine/learning/chance.ts';
  import type { Setting } from '#engine/learning/settings.ts';
  import Chips from './Chips.svelte';

  interface Props {
    setting: Setting;
    value: string | undefined;
    onchange: (value: string) => void;
  }

  const { setting, value, onchange }: Props = $props();

  const ALL = 'All';
  const usual = $derived(setting.default?.toString() ?? '');
  const current = $derived(value ?? usual);
  const chosen = $derived(current === usual ? [ALL] : current.split(','));

  /** From "All", the first number that is tapped stands alone. */
  function toggle(item: string): void {
    const others = chosen.filter((other) => other !== item && other !== ALL);
    const numbers = chosen.includes(item) ? others : [...others, item];
    onchange(item === ALL || numbers.length === 0 ? usual : numbers.join());
  }

  function inWords(choice: string): string {
    return choice.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
  }
</script>

{#if setting.type === 'numbers'}
  <div class="wide">
    <Chips
      legend={setting.label}
      items={[...new Set([ALL, ...range(2, 12).map(String), ...chosen])]}
      nameOf={String}
      isChosen={(item) => chosen.includes(item)}
      onchoose={toggle}
    />
  </div>
{:else if setting.type === 'choice'}
  <div class="wide">
    <Chips
      legend={setting.label}
      items={setting.choices}
      nameOf={inWords}
      isChosen={(choice) => choice === current}
      onchoose={onchange}
    />
  </div>
{:else}
  <label class={{ wide: setting.type === 'text' }}>
    {setting.label}
    <input
      type="text"
      dir="auto"
      inputmode={setting.type === 'number' ? 'numeric' : 'text'}
      placeholder={usual || 'Automatic'}
      value={current}
      oninput={({ currentTarget }) => onchange(currentTarget.value)}
    />
  </label>
{/if}

<style>
  label {
    font-weight: 650;
  }
  input {
    font-weight: 400;
  }
  .wide {
    grid-column: 1 / -1;
  }
</style>
