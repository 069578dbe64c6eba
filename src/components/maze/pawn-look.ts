import { getContext, setContext, type Snippet } from 'svelte';

/** SVG round the point (0, 0), about 2 across. With none, the pawn is the plain one. */
type Look = () => Snippet | undefined;

const KEY = Symbol('pawn');

/** Gives every pawn within this component another look. */
export const setPawnLook = (look: Look): Look => setContext(KEY, look);
export const pawnLook = (): Look | undefined => getContext<Look | undefined>(KEY);
