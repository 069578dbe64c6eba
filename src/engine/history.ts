/** What a player did, as plain data. A game's state is its `done` entries played in order. */
export interface History<Entry> {
  readonly done: readonly Entry[];
  readonly undone: readonly Entry[];
}

export function emptyHistory<Entry>(): History<Entry> {
  return { done: [], undone: [] };
}

export function append<Entry>(history: History<Entry>, entry: Entry): History<Entry> {
  return { done: [...history.done, entry], undone: [] };
}

/** Replaces the latest entry, for an action that goes on after it began. */
export function amend<Entry>(history: History<Entry>, entry: Entry): History<Entry> {
  return { done: [...history.done.slice(0, -1), entry], undone: [] };
}

export function undo<Entry>({ done, undone }: History<Entry>): History<Entry> {
  return { done: done.slice(0, -1), undone: [...undone, ...done.slice(-1)] };
}

export function redo<Entry>({ done, undone }: History<Entry>): History<Entry> {
  return { done: [...done, ...undone.slice(-1)], undone: undone.slice(0, -1) };
}
