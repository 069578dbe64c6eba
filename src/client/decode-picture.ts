import { requireDecodable } from '#formats/pictures/header.ts';
import { damagedPicture } from '#formats/pictures/pixels.ts';
import { pixelsOf } from './bitmap-pixels.ts';

/** The pixels of a PNG, JPEG, GIF or BMP, by the browser's own decoder. It works in a worker too. */
export async function decodePicture(bytes: Uint8Array<ArrayBuffer>): Promise<ImageData> {
  requireDecodable(bytes);
  const options = { colorSpaceConversion: 'none' } as const;
  const bitmap = await createImageBitmap(new Blob([bytes]), options).catch((error: unknown) => {
    throw damagedPicture(error);
  });
  const pixels = await pixelsOf(bitmap);
  if (!pixels) throw new Error('This browser has no room for so large a picture.');
  return pixels;
}
