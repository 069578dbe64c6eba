/** A new pair of marks is a file here and a name in this table. */
import { bee } from './bee.ts';
import { boat } from './boat.ts';
import { dog } from './dog.ts';
import { mouse } from './mouse.ts';
import { rabbit } from './rabbit.ts';
import { rocket } from './rocket.ts';

export const PICTURES = { mouse, rocket, bee, dog, rabbit, boat };
export type PictureName = keyof typeof PICTURES;
export const PICTURE_NAMES = Object.keys(PICTURES) as PictureName[];
