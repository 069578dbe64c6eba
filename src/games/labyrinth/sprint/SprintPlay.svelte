<script lang="ts">
  import { SPRINT_MS } from '#engine/cells/sprint.ts';
  import { formatClock } from '#formats/words.ts';
  import Arena from '../board/Arena.svelte';
  import Controls from '../board/Controls.svelte';
  import Dials from '../board/Dials.svelte';
  import type { Pilot } from '../board/pilot.svelte.ts';
  import type { Settings } from '../board/settings.svelte.ts';
  import type { Ground } from '../solo/ground.ts';
  import GroundView from '../solo/GroundView.svelte';

  interface Props {
    number: number;
    ground: Ground;
    pilot: Pilot;
    settings: Settings;
    secondsLeft: number;
    /** The mazes of a friend's sprint, or else of the player's best. */
    toBeat?: number;
  }

  const { number, ground, pilot, settings, secondsLeft, toBeat }: Props = $props();
</script>

<h1 class="visually-hidden">Sprint</h1>
<Arena {pilot} {settings} {secondsLeft}>
  {#snippet gauges()}
    <Dials
      dials={[
        { id: 'solved', label: 'Solved', value: String(number - 1) },
        { id: 'clock', label: 'Time left', value: formatClock(secondsLeft) },
        ...(toBeat ? [{ id: 'to-beat', label: 'To beat', value: String(toBeat) }] : []),
      ]}
      time={{ secondsLeft, secondsUsed: SPRINT_MS / 1000 - secondsLeft }}
    />
  {/snippet}
  {#snippet stage()}
    <GroundView
      {ground}
      {pilot}
      label="Maze {number}"
      span={settings.spanOn(ground.course, true)}
    />
  {/snippet}
  {#key pilot}
    <Controls {pilot} {settings} hasHelp={false}>
      {#snippet goal()}Reach the green mark. Steps are free.{/snippet}
    </Controls>
  {/key}
  <p class="visually-hidden" aria-live="polite">Maze {number}.</p>
</Arena>
