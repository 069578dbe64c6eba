/** The digits of a double beyond these are the noise of earlier steps. */
const TRUSTED_DIGITS = 15;

/** Rounds a half up, as on paper. `toFixed` alone sees 15 * 0.41 * 0.41 as 2.52149…, not 2.5215. */
export function toDecimals(value: number, decimals: number): string {
  const scale = 10 ** decimals;
  return (Math.round(Number((value * scale).toPrecision(TRUSTED_DIGITS))) / scale).toFixed(
    decimals,
  );
}
