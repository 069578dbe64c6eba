<script lang="ts">
  import type { Player } from '#client/player.ts';
  import { leaveSeat } from '#client/seats.ts';
  import { ask } from '#components/ui/ask.ts';

  const { player }: { player: Player } = $props();

  async function leave(): Promise<void> {
    const isSure = await ask({
      title: 'Take the key off?',
      text: `The games, drawings and progress that this device keeps for ${player.name || 'you'} go with it. Records stay on the boards, but only the key can add to them or erase them, so make sure that you have it somewhere else. Progress can be saved to a file first.`,
      yes: 'Take it off',
      no: 'Keep it',
    });
    if (!isSure) return;
    leaveSeat();
    location.reload();
  }
</script>

<section>
  <h2>Leave this device</h2>
  <p class="muted">
    For a borrowed device: takes your key and your games off it. Your records stay on the boards.
  </p>
  <div><button class="button" onclick={leave}>Take my key off this device</button></div>
</section>
