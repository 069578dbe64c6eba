import { nameFault, tidyName, visiblePartOf } from '#formats/names.ts';
import { Problem } from '../shared/problem.ts';
import { isObscene } from './obscenity.ts';

const OBSCENE = 'That name could offend other players. Please choose another.';

/** The name as it is stored, or an `invalid_name` problem that tells the player what to change. */
export function acceptName(text: string): string {
  const name = tidyName(text);
  const fault = nameFault(name) ?? (isObscene(visiblePartOf(name)) && OBSCENE);
  if (fault) throw new Problem('invalid_name', fault);
  return name;
}
