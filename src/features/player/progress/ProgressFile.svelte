<script lang="ts">
  import { messageOf } from '#client/faults.ts';
  import { downloadFile } from '#client/download.ts';
  import { beats } from '#games/labyrinth/sprint/best.ts';
  import { ask } from '#components/ui/ask.ts';
  import KeepReminder from '#components/ui/KeepReminder.svelte';
  import { formatCount, formatList } from '#formats/words.ts';
  import { STORAGE_FAULT } from '../words.ts';
  import { utcDate } from '#formats/calendar.ts';
  import { sum } from './figures.ts';
  import { readProgress, writeProgress } from './progress-file.ts';
  import { addProgress, savedProgress, type Progress } from './progress.ts';

  const { name }: { name: string } = $props();

  let chooser = $state<HTMLInputElement>();
  let outcome = $state('');
  let fault = $state('');

  function save(): void {
    const text = writeProgress({ name, ...savedProgress() });
    const words = [
      'labyrinth-progress',
      ...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []),
      utcDate(Date.now()),
    ];
    downloadFile(`${words.join('-')}.json`, new Blob([text], { type: 'application/json' }));
  }

  function wordsForGain(before: Progress, after: Progress): string {
    const starsOf = ({ stages }: Progress): number =>
      sum(Object.values(stages).map(({ stars }) => stars));
    const [games, stars] = [
      after.games.length - before.games.length,
      starsOf(after) - starsOf(before),
    ];
    const dailiesIn = ({ dailies = {} }: Progress): number => Object.keys(dailies).length;
    const dailies = dailiesIn(after) - dailiesIn(before);
    const gains = [
      ...(dailies > 0 ? [formatCount(dailies, 'Daily', 'Dailies')] : []),
      ...(games > 0 ? [formatCount(games, 'game')] : []),
      ...(stars > 0 ? [formatCount(stars, 'star')] : []),
      ...(after.sprint && beats(after.sprint, before.sprint) ? ['a best Sprint'] : []),
    ];
    return gains.length > 0
      ? `Added ${formatList(gains)}.`
      : 'Loaded. It held no new game or star.';
  }

  async function load(file: File): Promise<void> {
    const added = await readProgress(file);
    if (name && added.name && added.name !== name) {
      const text = `This file is ${added.name}'s, and you are playing as ${name}. Once they are added together, they can't be parted.`;
      if (!(await ask({ title: 'Add it to your progress?', text, yes: 'Add it' }))) return;
    }
    const before = savedProgress();
    if (addProgress(added)) outcome = wordsForGain(before, savedProgress());
    else fault = STORAGE_FAULT;
  }

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.item(0);
    // The same file can then be chosen again.
    input.value = outcome = fault = '';
    if (file)
      load(file).catch((error: unknown) => (fault = `${messageOf(error)} Nothing was changed.`));
  }
</script>

<section>
  <h2>Carry your progress</h2>
  <p class="muted">
    Your plots, Dailies, stars and badges are kept on this device alone. Save them to a file, and
    load it on another. Loading only adds to what is there.
  </p>
  <KeepReminder>The file and your key bring your progress and your records back.</KeepReminder>
  <div>
    <div class="row">
      <button class="button" onclick={save}>Save to a file</button>
      <button class="button" onclick={() => chooser?.click()}>Load a file</button>
    </div>
    <input type="file" accept=".json,application/json" hidden bind:this={chooser} {onchange} />
    <p role="status">{outcome}</p>
    <p class="fault" role="alert">{fault}</p>
  </div>
</section>

<style>
  div p:not(:empty) {
    margin-top: 0.5rem;
  }
</style>
