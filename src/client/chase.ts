import { prefersReducedMotion, Tween } from 'svelte/motion';

/** A value that catches up with its target over `ms`, or at once where motion is unwelcome. */
export function chase<Value>(target: () => Value, ms: number): { readonly current: Value } {
  // A duration function that gives 0 won't do: Tween then divides 0 by 0 on a quick frame.
  const tween = Tween.of(target, { duration: ms });
  return {
    get current() {
      return prefersReducedMotion.current ? target() : tween.current;
    },
  };
}
