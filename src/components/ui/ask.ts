import { mount, unmount } from 'svelte';
import ConfirmDialog from './ConfirmDialog.svelte';
import type { Question } from './question.ts';

let isAsking = false;

/** Asks before work is thrown away. Closing the dialog is a no, and so is asking while one is open. */
export function ask(question: Question): Promise<boolean> {
  if (isAsking) return Promise.resolve(false);
  isAsking = true;
  return new Promise((resolve) => {
    function onanswer(isYes: boolean): void {
      isAsking = false;
      void unmount(dialog);
      resolve(isYes);
    }
    const dialog = mount(ConfirmDialog, { target: document.body, props: { question, onanswer } });
  });
}
