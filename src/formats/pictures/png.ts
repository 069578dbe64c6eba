/** The one decoder that the library and the Worker carry. It never inflates past the stated size. */
import { decode, readHeader } from '@jimp/pngjs';
import { damagedPicture, requirePixelCount, type Pixels } from './pixels.ts';

export function decodePng(bytes: Uint8Array, maxPixels: number): Pixels {
  try {
    requirePixelCount(readHeader(bytes), maxPixels);
    return decode(bytes);
  } catch (error) {
    throw damagedPicture(error);
  }
}
