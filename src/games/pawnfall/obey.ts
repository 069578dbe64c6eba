import { COMMANDS_ALLOWED, readCommand } from '#engine/pawnfall/commands.ts';
import { InputError } from '#engine/typed-text.ts';
import type { Session } from './session.svelte.ts';
import { NOTHING_HELD } from './words.ts';

const CLEARED = 'The board is clear. Start anew with, say, layout 15.';

function refuseUnless(condition: unknown, fault: string): void {
  if (!condition) throw new InputError(fault);
}

/** Carries out a typed command. An InputError says what is allowed, and nothing has changed. */
export function obey(session: Session, text: string): void {
  const command = readCommand(text);
  switch (command.name) {
    case 'help':
      session.notice = `${COMMANDS_ALLOWED}. Try take 30, then throw 0.5 north.`;
      return;
    case 'layout':
      return session.openRandom(command.size);
    case 'undo':
      refuseUnless(session.game?.history.done.length, 'There is no throw to undo.');
      return session.undo();
    case 'redo':
      refuseUnless(session.game?.history.undone.length, 'There is no throw to redo.');
      return session.redo();
    case 'hint':
      refuseUnless(!session.isCleared, CLEARED);
      return void session.askForHint();
    case 'take':
      refuseUnless(!session.isCleared, CLEARED);
      return session.take(command.pawn);
    case 'throw':
      refuseUnless(!session.isCleared, CLEARED);
      refuseUnless(session.held, NOTHING_HELD);
      session.aim(command.wind);
      return session.throw();
  }
}
