/** A run with a level solved faster than this, per step, is a program's. */
export const BOT_MS_PER_STEP = 30;
/** The page never moves the pawn faster, which keeps every person above `BOT_MS_PER_STEP`. */
export const MAX_TILES_PER_SECOND = 30;

/** How long after a level's allowed time its moves may still arrive. */
export const GRACE_MS = 5000;
