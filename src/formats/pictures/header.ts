import { imageMeta } from 'image-meta';
import { SchemaError } from '../read/error.ts';
import { damagedPicture, pictureTypeOf, requirePixelCount } from './pixels.ts';

/** Checks a picture's type and pixel count by its header, so that a small file can't fill the memory. */
export function requireDecodable(bytes: Uint8Array): void {
  if (!pictureTypeOf(bytes)) {
    throw new SchemaError('bad_picture', 'This is not a PNG, JPEG, GIF or BMP picture.');
  }
  try {
    requirePixelCount(imageMeta(bytes));
  } catch (error) {
    throw damagedPicture(error);
  }
}
