/** A maze file as the code of its grid. It need have no start or door: the editor can add them. */
import { MAX_PAGE_SIDE } from '#client/addresses.ts';
import { serve } from '#client/background.ts';
import { decodePicture } from '#client/decode-picture.ts';
import { encodeGrid } from '#formats/grid-code.ts';
import { pictureTypeOf } from '#formats/pictures/pixels.ts';
import { messageIn } from '#formats/read/advice.ts';
import { SchemaError } from '#formats/read/error.ts';
import { requireFileSize } from '#formats/read/limits.ts';
import { readGrid } from '#formats/read/read.ts';

export interface ReadFile {
  readonly code: string;
  readonly warnings: readonly string[];
}

serve(async (file: Blob): Promise<ReadFile> => {
  requireFileSize(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const content = pictureTypeOf(bytes) ? await decodePicture(bytes) : bytes;
  try {
    const { grid, warnings } = readGrid(content, { maxSide: MAX_PAGE_SIDE });
    return { code: encodeGrid(grid), warnings: warnings.map((each) => messageIn('none', each)) };
  } catch (error) {
    throw error instanceof SchemaError ? new Error(messageIn('none', error)) : error;
  }
});
