/** Ways to walk a route in the built labyrinth. Each runs in the page, so it can use nothing from here. */
import type { Position } from '#library/index.ts';

export interface Path {
  /** The arrow key of each step. */
  keys: string[];
  /** The tiles that the steps pass, the first one included. */
  tiles: Position[];
  stepMs: number;
}

/** Gives the number of presses that missed the next frame, if each step has a press. */
export type Walker = (path: Path) => Promise<number | undefined>;

export const taps: Walker = async ({ keys, stepMs }) => {
  const steps = (): string | undefined =>
    document.querySelector('[data-testid=steps]')?.textContent;
  let late = 0;
  let due = performance.mark('glide').startTime;
  for (const key of keys) {
    const before = steps();
    for (const type of ['keydown', 'keyup']) {
      dispatchEvent(new KeyboardEvent(type, { key }));
    }
    await new Promise(requestAnimationFrame);
    if (steps() === before) late++;
    // Presses keep their pace as a held key does, but never come faster than the game takes them.
    due = Math.max(due + stepMs, performance.now() + stepMs / 2);
    await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
  }
  performance.mark('glide');
  return late;
};

/** One key is always down, and gives way to the next at each turn. The game sets the pace. */
export const heldKeys: Walker = async ({ keys, stepMs }) => {
  const send = (type: string, key: string): boolean =>
    dispatchEvent(new KeyboardEvent(type, { key }));
  const counter = document.querySelector('[data-testid=steps]');
  if (!counter) throw new Error('The page counts no steps.');
  let held = keys[0];
  await new Promise<void>((resolve) => {
    setTimeout(resolve, 3 * keys.length * stepMs);
    new MutationObserver(() => {
      const steps = Number(counter.textContent);
      // The game waits after the first step, to tell a hold from a tap, and has nothing to draw.
      if (steps === 2) performance.mark('glide');
      const key = keys.at(steps);
      if (key === held) return;
      if (key) send('keydown', key);
      send('keyup', held);
      if (key) held = key;
      else resolve();
    }).observe(counter, { characterData: true, childList: true, subtree: true });
    send('keydown', held);
  });
  performance.mark('glide');
  return undefined;
};

/** A pointer drags the pawn, and moves in every frame. */
export const finger: Walker = async ({ tiles, stepMs }) => {
  const picture = document.querySelector<SVGSVGElement>('.board svg[role=img]');
  if (!picture) throw new Error('The page has no board.');
  const toScreen = picture.getScreenCTM() ?? undefined;
  const send = (type: string, along: number): void => {
    const [from, to, share] = [tiles[Math.floor(along)], tiles[Math.ceil(along)], along % 1];
    const at = new DOMPoint(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y));
    const { x: clientX, y: clientY } = at.matrixTransform(toScreen);
    // The mouse's id, since the board can only capture a pointer that the browser knows.
    picture.dispatchEvent(
      new PointerEvent(type, { clientX, clientY, pointerId: 1, bubbles: true }),
    );
  };
  send('pointerdown', 0);
  const start = performance.now();
  // There is nothing to draw until the pointer has pulled the pawn out of its first cell.
  setTimeout(() => performance.mark('glide'), 2 * stepMs);
  for (let along = 0; along < tiles.length - 1;) {
    await new Promise(requestAnimationFrame);
    along = Math.min((performance.now() - start) / stepMs, tiles.length - 1);
    send('pointermove', along);
  }
  performance.mark('glide');
  return undefined;
};
