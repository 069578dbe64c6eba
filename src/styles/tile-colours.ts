import { TILES, type Colour } from '#engine/tiles/tiles.ts';

function variables(theme: keyof Colour): string {
  const declarations = TILES.map(
    ({ name, colour, visitedColour }) =>
      `--tile-${name}:${colour[theme]};--tile-${name}-visited:${visitedColour[theme]};`,
  );
  return `:root{${declarations.join('')}}`;
}

/** The engine's tile table as CSS variables, such as `--tile-wall` and `--tile-floor-visited`. */
export const TILE_COLOURS_CSS = `${variables('light')}@media (prefers-color-scheme:dark){${variables('dark')}}`;
