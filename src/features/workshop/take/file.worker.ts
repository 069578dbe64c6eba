import { serve } from '#client/background.ts';
import { FORMATS, type FormatName } from '#formats/write/formats.ts';
import { MAZE_FORMATS } from '#formats/write/maze-formats.ts';
import type { Shown } from '../shown.ts';

export interface FileOrder {
  readonly shown: Shown;
  readonly format: FormatName;
  readonly solution: boolean;
}

function nameOf(shown: Shown): string {
  if (shown.kind === 'schema') return `${shown.schema.width}x${shown.schema.height}`;
  const { word, level, options } = shown;
  return `${word?.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-') ?? options.tiling}-level-${level}`;
}

serve(({ shown, format, solution }: FileOrder): File => {
  const content =
    shown.kind === 'maze'
      ? MAZE_FORMATS[format].write(shown.maze, { solution })
      : FORMATS[format].write(shown.schema, { seed: shown.options?.seed, solution });
  const name = `maze-${nameOf(shown)}${solution ? '-solution' : ''}.${format}`;
  return new File([content], name, { type: FORMATS[format].mediaType });
});
