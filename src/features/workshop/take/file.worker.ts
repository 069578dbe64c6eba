import { serve } from '../../../client/background.ts';
import { FORMATS, type FormatName } from '../../../formats/write/formats.ts';
import type { PlayableSchema } from '../playable.ts';

export interface FileOrder {
  readonly shown: PlayableSchema;
  readonly format: FormatName;
  readonly solution: boolean;
}

serve(({ shown: { schema, options }, format, solution }: FileOrder): File => {
  const { write, mediaType } = FORMATS[format];
  const name = `maze-${schema.width}x${schema.height}${solution ? '-solution' : ''}.${format}`;
  return new File([write(schema, { seed: options?.seed, solution })], name, { type: mediaType });
});
