/** The text in Open game's field and what its user has said of it, kept through a reload. */
import * as v from 'valibot';
import { saved } from '#client/saved.ts';
import type { Suggestion } from '#formats/read/advice.ts';
import { Position } from '../session/game-data.ts';

const Symbols = v.optional(v.array(v.string()));

export const savedPaste = saved<{ text: string; choices: Suggestion; route?: string }>(
  'labyrinth/paste',
  v.object({
    text: v.string(),
    route: v.optional(v.string()),
    choices: v.object({
      wall: Symbols,
      floor: Symbols,
      startMark: Symbols,
      doorMark: Symbols,
      start: v.optional(Position),
      doors: v.optional(v.array(Position)),
    }),
  }),
);
