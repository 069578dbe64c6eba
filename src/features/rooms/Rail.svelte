<!-- A round as a line, with a stretch for each level and counters on it. -->
<script lang="ts">
  import type { Standing } from '#engine/room/standings.ts';
  import { shareOfRound, type Whereabouts } from '#engine/room/track.ts';
  import { levelsOf, type RoomSettings } from '#engine/room/settings.ts';
  import Token from './Token.svelte';

  interface Props {
    settings: RoomSettings;
    players: readonly Standing[];
    whereabouts: Partial<Record<string, Whereabouts>>;
    /** The line is filled up to this player, whose counter lies on top. */
    leadId: string;
  }

  const { settings, players, whereabouts, leadId }: Props = $props();
  const shareOf = (player: Standing): number =>
    shareOfRound(settings, player, whereabouts[player.id]);
  const lead = $derived(players.find(({ id }) => id === leadId));
</script>

<div class="rail" aria-hidden="true">
  <div class="line">
    <div
      class={['filled', { done: lead?.finished }]}
      style:--share={lead ? shareOf(lead) : 0}
    ></div>
    {#each levelsOf(settings) as level (level)}<span></span>{/each}
  </div>
  <!-- In a steady order, since moving an element would cut its glide short. -->
  {#each players.toSorted((a, b) => a.id.localeCompare(b.id)) as player (player.id)}
    <div class={['counter', { leading: player === lead }]} style:--share={shareOf(player)}>
      <Token id={player.id} name={player.name} />
    </div>
  {/each}
</div>

<style>
  .rail {
    container-type: inline-size;
    position: relative;
    display: grid;
    align-items: center;
    height: 1.4em;
    margin-inline: 0.7em;
    isolation: isolate;
  }
  .line {
    position: relative;
    display: flex;
    height: 0.36em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--rule);
  }
  span {
    position: relative;
    flex: 1;
  }
  span + span {
    border-left: 0.2em solid var(--paper);
  }
  .filled {
    position: absolute;
    inset: 0;
    background: var(--accent);
    scale: var(--share) 1;
    transform-origin: left;
    transition: scale 1s linear;
  }
  .done {
    background: var(--good);
  }
  .counter {
    position: absolute;
    left: -0.7em;
    display: flex;
    font-size: 0.75em;
    translate: calc(100cqw * var(--share));
    transition: translate 1s linear;
  }
  .leading {
    z-index: 1;
    border-radius: 50%;
    outline: 0.12em solid var(--paper);
    font-size: 1em;
  }
</style>
