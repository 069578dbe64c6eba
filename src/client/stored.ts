/** One key of localStorage, shared safely with the site's other tabs. Games use it through saved.ts. */
import { createSubscriber } from 'svelte/reactivity';
import * as v from 'valibot';
import { Positive } from './whole-numbers.ts';

/** One value kept on this device. */
export interface Saved<Value> {
  /** The value as it is now. A template, `$derived` or `$effect` that calls it follows every change. */
  load(): Value | undefined;
  /** Changes the value as it is now, whoever wrote it. Says whether the result will outlast the page. */
  update(change: (value: Value | undefined) => Value | undefined): boolean;
  /**
   * Replaces the value, and says whether the new one will outlast the page. If another page has
   * written one that this page has not seen, that one stays, and the followers are given it.
   */
  save(value: Value): boolean;
  /** Removes the value, on the same terms as `save`. */
  clear(): void;
  /** For state with a working copy: gives it each value that another page writes. Returns a way to stop. */
  follow(follower: (value: Value | undefined) => void): () => void;
}

/** Turns a value of one version into the next. It throws if the value is not of its version. */
export type Migration = (value: unknown) => unknown;

interface Reading<Value> {
  text: string | null;
  value?: Value;
  fault?: 'newer' | 'damaged';
}

const Envelope = v.object({ version: Positive, value: v.unknown() });

/** Gives nothing where storage is full or switched off. */
export function inStorage<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A page hears no `storage` event while it is suspended or in the back/forward cache, so it also looks on waking. */
export function whenStorageMayChange(look: (event: Event) => void): () => void {
  const events = ['storage', 'pageshow', 'visibilitychange'];
  for (const event of events) addEventListener(event, look);
  return () => events.forEach((event) => removeEventListener(event, look));
}

/**
 * What can't be read counts as absent, but is never lost: a newer release's value is left in
 * place, and a damaged one is copied aside before it is replaced. A value that can't be stored
 * lasts as long as the page.
 */
export function stored<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  migrations: readonly Migration[] = [],
  mayWrite = (): boolean => true,
): Saved<Value> {
  const version = migrations.length + 1;
  const storedText = (): string | null => inStorage(() => localStorage.getItem(key)) ?? null;
  const followers = new Set<(value: Value | undefined) => void>();
  let latest: Reading<Value> = { text: null };
  /** The text that this page's state rests on. */
  let seen = storedText();
  let redraw: (() => void) | undefined;

  const track = createSubscriber((update) => {
    let drawn = storedText();
    redraw = () => {
      drawn = storedText();
      update();
    };
    return whenStorageMayChange(() => {
      if (storedText() !== drawn) redraw?.();
    });
  });

  function parse(text: string): Reading<Value> {
    try {
      const found = v.parse(Envelope, JSON.parse(text));
      if (found.version > version) return { text, fault: 'newer' };
      const steps = migrations.slice(found.version - 1);
      return {
        text,
        value: v.parse(
          schema,
          steps.reduce((value, step) => step(value), found.value),
        ),
      };
    } catch {
      return { text, fault: 'damaged' };
    }
  }

  /** Gives the same object for as long as the text is the same. */
  function read(): Reading<Value> {
    const text = storedText();
    if (text !== latest.text) latest = text === null ? { text } : parse(text);
    return latest;
  }

  function catchUp(): void {
    const { text, value } = read();
    if (text === seen) return;
    seen = text;
    for (const follower of [...followers]) follower(value);
  }

  /** Throws where storage is full or switched off. */
  function replace({ text, fault }: Reading<Value>, value: Value | undefined): boolean {
    if (fault) console.warn(`The saved ${key} is ${fault}, and is kept.`);
    if (fault === 'newer') return false;
    if (fault && text) localStorage.setItem(`${key}.damaged-${Date.now()}`, text);
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ version, value }));
    return true;
  }

  function save(value: Value | undefined): boolean {
    if (!mayWrite()) return false;
    const before = read();
    if (before.text !== seen) {
      if (followers.size > 0) catchUp();
      return false;
    }
    const isStored = inStorage(() => replace(before, value)) ?? false;
    latest = isStored ? { text: storedText(), value } : { ...before, value };
    seen = latest.text;
    if (isStored ? latest.text !== before.text : value !== before.value) redraw?.();
    return isStored;
  }

  return {
    load() {
      track();
      const { text, value } = read();
      // A working copy has seen a value only once its follower has been given it.
      if (followers.size === 0) seen = text;
      return value;
    },
    update(change) {
      catchUp();
      return save(change(read().value));
    },
    save,
    clear: () => void save(undefined),
    follow(follower) {
      followers.add(follower);
      const stop = whenStorageMayChange(() => catchUp());
      return () => {
        followers.delete(follower);
        stop();
      };
    },
  };
}
