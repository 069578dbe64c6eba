import { serve } from '#client/background.ts';
import { decodePicture } from '#client/decode-picture.ts';
import { encodeMask } from '#engine/cells/masks/bitmap.ts';
import { pictureMask } from '#formats/masks/picture.ts';

const MAX_MEGABYTES = 64;

serve(async (file: Blob): Promise<string> => {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Error(`The file is over ${MAX_MEGABYTES} MB.`);
  return encodeMask(pictureMask(await decodePicture(new Uint8Array(await file.arrayBuffer()))));
});
