/** The numbers that saved state is made of, as schemas. */
import * as v from 'valibot';

export const Integer = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(Integer, v.minValue(0));
export const Positive = v.pipe(Integer, v.minValue(1));
