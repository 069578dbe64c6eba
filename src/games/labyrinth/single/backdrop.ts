/** The photo that a traced maze is played on. Its link has only the walls, so one is kept here. */
import * as v from 'valibot';
import { saved } from '#client/saved.ts';
import type { Backdrop } from '#engine/drawing/screen.ts';
import type { Made, Recipe } from '#formats/recipes/kind.ts';
import { hashOf } from '../series/single.ts';

const latest = saved(
  'labyrinth/backdrop',
  v.object({
    id: v.string(),
    href: v.pipe(v.string(), v.startsWith('data:image/jpeg')),
    x: v.number(),
    y: v.number(),
    width: v.number(),
    height: v.number(),
  }),
);

export function keepBackdrop(recipe: Recipe, backdrop: Backdrop): void {
  latest.update(() => ({ ...backdrop, id: hashOf(recipe) }));
}

export function withBackdrop(made: Made): Made {
  const backdrop = latest.load();
  if (backdrop?.id !== hashOf(made.recipe)) return made;
  const { puzzle } = made;
  const draw: typeof puzzle.draw = (area) => {
    const drawing = puzzle.draw(area);
    return { ...drawing, backdrop, layers: drawing.layers.filter(({ name }) => name !== 'walls') };
  };
  return { ...made, puzzle: { ...puzzle, draw } };
}
