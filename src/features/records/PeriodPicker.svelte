<script lang="ts">
  import type { BoardChoice } from '#client/api.ts';
  import { addDays } from '#formats/calendar.ts';
  import { isDate, periodOf } from './choice.ts';

  interface Props {
    choice: BoardChoice;
    today: string;
    /** Given no date for the present day or week. */
    onchange: (date: string | undefined) => void;
  }

  const { choice, today, onchange }: Props = $props();
  const date = $derived(choice.date ?? today);
  const period = $derived(periodOf(choice.board, date));
  const unit = $derived(choice.board === 'week' ? 'week' : 'day');

  function pick(picked: string): void {
    if (isDate(picked)) onchange(periodOf(choice.board, picked).last >= today ? undefined : picked);
  }
</script>

<div class="row">
  <button
    class="button quiet"
    aria-label="Earlier {unit}"
    onclick={() => pick(addDays(period.first, -1))}
  >
    ‹
  </button>
  <input
    type="date"
    aria-label={unit === 'day' ? 'Day' : 'A day of the week'}
    value={date}
    max={today}
    onchange={({ currentTarget }) => pick(currentTarget.value)}
  />
  <button
    class="button quiet"
    aria-label="Later {unit}"
    disabled={period.last >= today}
    onclick={() => pick(addDays(period.last, 1))}
  >
    ›
  </button>
</div>

<style>
  .row {
    gap: 0.35rem;
  }
  .button {
    width: 2.75rem;
    padding: 0 0 0.2rem;
    font-size: 1.5rem;
  }
  input {
    min-height: 2.75rem;
    padding: 0 0.6rem;
    border: 1.5px solid var(--muted);
    border-radius: var(--radius);
    background: var(--card);
  }
</style>
