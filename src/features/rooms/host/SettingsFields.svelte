<script lang="ts">
  import { MAX_DAYS, MAX_HOST_TEXT_LENGTH, MAX_MINUTES, MAX_TEAMS } from '#engine/room/settings.ts';
  import { PICTURES } from '#formats/print/pictures/index.ts';
  import type { ChangeRoomRequest } from '#games/labyrinth/room/room-api.ts';
  import Choices from './Choices.svelte';
  import NumberField from './NumberField.svelte';
  import RosterField from './RosterField.svelte';
  import type { SetUp } from './set-up.ts';

  const {
    settings,
    onchange,
  }: { settings: SetUp; onchange: (changes: ChangeRoomRequest) => void } = $props();

  const TEAM_COUNTS = Array.from({ length: MAX_TEAMS - 1 }, (_, index) => index + 2);

  const together = $derived(settings.goal ? 'goal' : String(settings.teams));
</script>

{#snippet tick(title: string, note: string, isOn: boolean, set: (isOn: boolean) => void)}
  <label class="choice">
    <input
      type="checkbox"
      checked={isOn}
      onchange={({ currentTarget }) => set(currentTarget.checked)}
    />
    <span>{title} <small>{note}</small></span>
  </label>
{/snippet}

<div class="fields">
  <label>
    <span class="label">Title</span>
    <input
      type="text"
      dir="auto"
      maxlength={MAX_HOST_TEXT_LENGTH}
      value={settings.title}
      onchange={({ currentTarget }) => onchange({ title: currentTarget.value })}
    />
  </label>
  <Choices
    label="When"
    value={settings.pace}
    options={[
      ['together', 'All together', 'You start each round.'],
      ['anytime', 'Any time', 'It is open for days.'],
    ]}
    onchange={(pace) => onchange({ pace })}
  />
  <Choices
    label="Points are for"
    value={settings.scoring}
    options={[
      ['care', 'Care', 'No clock, more tries, private results.'],
      ['speed', 'Speed', 'One try against the clock.'],
    ]}
    onchange={(scoring) => onchange({ scoring })}
  />
  <div class="numbers">
    {#if settings.pace === 'together'}
      <NumberField
        label="Minutes"
        value={settings.minutes}
        most={MAX_MINUTES}
        onchange={(minutes) => onchange({ minutes })}
      />
    {:else}
      <NumberField
        label="Days"
        value={settings.days}
        most={MAX_DAYS}
        onchange={(days) => onchange({ days })}
      />
    {/if}
    <label>
      <span class="label">Play</span>
      <select
        value={together}
        onchange={({ currentTarget: { value } }) =>
          onchange({ goal: value === 'goal', teams: Number(value) || 0 })}
      >
        <option value="0">Each alone</option>
        <option value="goal">For one goal</option>
        {#each TEAM_COUNTS as count (count)}<option value={String(count)}>
            In {count} teams
          </option>{/each}
      </select>
    </label>
    <label>
      <span class="label">Pawn</span>
      <select
        value={settings.marks}
        onchange={({ currentTarget }) => onchange({ marks: currentTarget.value })}
      >
        <option value="plain">Plain</option>
        {#each Object.keys(PICTURES) as name (name)}<option value={name}>
            {name[0].toUpperCase() + name.slice(1)}
          </option>{/each}
      </select>
    </label>
  </div>
  {#if settings.names === 'own'}
    <RosterField roster={settings.roster} onchange={(roster) => onchange({ roster })} />
  {/if}
  {#if !settings.roster}
    {@render tick(
      'Hand out names',
      "Like Brave Otter, so that no child's name is stored.",
      settings.names === 'given',
      (isOn) => onchange({ names: isOn ? 'given' : 'own' }),
    )}
  {/if}
  {#if settings.scoring === 'speed'}
    {@render tick(
      "Show rivals' pawns",
      'Livelier, but the leader gives the route away.',
      settings.showRivals,
      (showRivals) => onchange({ showRivals }),
    )}
  {/if}
</div>

<style>
  .fields,
  .numbers {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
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
  small {
    display: block;
    color: var(--muted);
    font-size: 0.9rem;
  }
</style>
