/** A player's id begins with the lowest number that is free in the room, which gives their colour. */

/** In degrees. Steps of this size keep any number of hues well apart. */
const GOLDEN_ANGLE = 137.508;
const FIRST_HUE = 250;

/** The random part keeps a newcomer from inheriting the id, and so the total, of one who left. */
export function newPlayerId(taken: readonly string[], randomPart: string): string {
  const numbers = new Set(taken.map((id) => parseInt(id)));
  let number = 0;
  while (numbers.has(number)) number++;
  return `${number}-${randomPart}`;
}

export const hueOf = (id: string): number =>
  Math.round(FIRST_HUE + GOLDEN_ANGLE * parseInt(id)) % 360;
