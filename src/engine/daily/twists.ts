/** A Daily is known by its number. Number 1 was a Tuesday. */

/** From Monday to Sunday. */
export const TWISTS = ['hexagons', 'rings', 'bridges', 'mud', 'keys', 'doors', 'darkness'] as const;
export type Twist = (typeof TWISTS)[number];

/** Weeks run from Monday to Sunday, and number 1 is in week 0. */
export const weekOf = (number: number): number => Math.floor(number / TWISTS.length);

export const twistOf = (number: number): Twist => TWISTS[number - weekOf(number) * TWISTS.length];
