<script lang="ts">
  import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
  import { MAX_DAYS, MAX_MINUTES, PACES, type RoomSettings } from '#engine/room/settings.ts';

  interface Props {
    settings: RoomSettings;
    onchange: (changes: Partial<RoomSettings>) => void;
  }

  const { settings, onchange }: Props = $props();
  const id = $props.id();

  const PACE_WORDS = {
    together: ['All together', 'You start the race. For a lesson or a party.'],
    anytime: ['Any time', 'One attempt each, for days. For homework.'],
  };
</script>

{#snippet number(label: string, value: number, most: number, choose: (value: number) => void)}
  <label class="number">
    <span class="label">{label}</span>
    <select {value} onchange={({ currentTarget }) => choose(Number(currentTarget.value))}>
      {#each { length: most }, index (index)}<option value={index + 1}>{index + 1}</option>{/each}
    </select>
  </label>
{/snippet}

<div class="fields">
  <fieldset class="paces">
    <legend class="visually-hidden">Pace</legend>
    {#each PACES as pace (pace)}
      <label class="choice pace">
        <input
          type="radio"
          name={id}
          checked={settings.pace === pace}
          onchange={() => onchange({ pace })}
        />
        <span><strong>{PACE_WORDS[pace][0]}</strong> <small>{PACE_WORDS[pace][1]}</small></span>
      </label>
    {/each}
  </fieldset>
  <div class="numbers">
    {@render number('From level', settings.fromLevel, LEVEL_COUNT, (fromLevel) =>
      onchange(fromLevel > settings.toLevel ? { fromLevel, toLevel: fromLevel } : { fromLevel }),
    )}
    {@render number('To level', settings.toLevel, LEVEL_COUNT, (toLevel) =>
      onchange(toLevel < settings.fromLevel ? { toLevel, fromLevel: toLevel } : { toLevel }),
    )}
    {#if settings.pace === 'together'}
      {@render number('Minutes', settings.minutes, MAX_MINUTES, (minutes) => onchange({ minutes }))}
    {:else}
      {@render number('Days', settings.days, MAX_DAYS, (days) => onchange({ days }))}
    {/if}
  </div>
  <label class="choice">
    <input
      type="checkbox"
      checked={settings.names === 'given'}
      onchange={({ currentTarget }) => onchange({ names: currentTarget.checked ? 'given' : 'own' })}
    />
    <span>Hand out names <small>Like Brave Otter, so that no child's name is stored.</small></span>
  </label>
  <label class="choice">
    <input
      type="checkbox"
      checked={settings.showRivals}
      onchange={({ currentTarget }) => onchange({ showRivals: currentTarget.checked })}
    />
    <span>Show rivals' pawns <small>Livelier, but the leader gives the route away.</small></span>
  </label>
</div>

<style>
  .fields,
  .paces,
  .numbers {
    display: grid;
    gap: 0.75rem;
  }
  .paces {
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: 0.5rem;
  }
  .numbers {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: end;
  }
  .choice {
    display: flex;
    gap: 0.6rem;
    line-height: 1.3;
  }
  .choice input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    margin: 0;
  }
  .pace {
    padding: 0.6rem 0.75rem;
    border: 1.5px solid var(--rule);
    border-radius: var(--radius);
  }
  .pace:has(:checked) {
    border-color: var(--ink);
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 0.9rem;
  }
</style>
