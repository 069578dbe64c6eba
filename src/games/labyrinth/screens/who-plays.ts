/** A game belongs to whoever starts it, so a shared device asks before the clock runs. */
import { mount, unmount } from 'svelte';
import { SEAT } from '#client/saved.ts';
import { otherPlayers, switchSeat } from '#client/seats.ts';
import { inStorage } from '#client/stored.ts';
import WhoPlaysDialog from './WhoPlaysDialog.svelte';

/** Another player needs a new page, which must not ask them a second time. */
const CHOSEN_AT = 'labyrinth-arcade.chosen-at';
const CHOICE_LIFE_MS = 60_000;

let isAsking = false;

function wasJustChosen(): boolean {
  const time = Number(inStorage(() => sessionStorage.getItem(CHOSEN_AT)));
  inStorage(() => sessionStorage.removeItem(CHOSEN_AT));
  return Date.now() - time < CHOICE_LIFE_MS;
}

function askForSeat(): Promise<number | undefined> {
  isAsking = true;
  return new Promise((resolve) => {
    function onanswer(seat?: number): void {
      isAsking = false;
      void unmount(dialog);
      resolve(seat);
    }
    const dialog = mount(WhoPlaysDialog, { target: document.body, props: { onanswer } });
  });
}

/** Whether the present player is the one to start. For another, it opens `address` as theirs. */
export async function mayStart(address = location.href): Promise<boolean> {
  if (otherPlayers().length === 0 || wasJustChosen()) return true;
  const seat = isAsking ? undefined : await askForSeat();
  if (seat === undefined || seat === SEAT || !switchSeat(seat)) return seat === SEAT;

  inStorage(() => sessionStorage.setItem(CHOSEN_AT, String(Date.now())));
  // Going to an address that differs only after its "#" would load no new page.
  history.replaceState(null, '', address);
  location.reload();
  return false;
}
