/** Round values from 0 to `max` for an axis: at most `most` steps of 1, 2 or 5 times a power of ten. */
export function ticksUpTo(max: number, most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(max / most));
  const step = power * ([1, 2, 5].find((factor) => factor * power * most >= max) ?? 10);
  return Array.from({ length: Math.floor(max / step + 1e-9) + 1 }, (_, index) =>
    Number((index * step).toPrecision(6)),
  );
}
