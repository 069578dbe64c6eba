/** For the command line. A page uses the browser's decoder: see src/client/decode-picture.ts. */
import { requireDecodable } from './header.ts';
import { damagedPicture, paperOf, type PictureType, type Pixels } from './pixels.ts';

/** What the JPEG decoder may take, which is enough for a picture at the limit. */
const JPEG_MEMORY_MB = 1536;

/**
 * The pixels of a PNG, JPEG, GIF or BMP, turned upright as its EXIF data says.
 * @throws {@link SchemaError}
 */
export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  requireDecodable(bytes);
  // It is large, and most commands open no picture.
  const { Jimp } = await import('jimp');
  try {
    const options = { 'image/jpeg': { maxMemoryUsageInMB: JPEG_MEMORY_MB } };
    const { width, height, data } = (await Jimp.fromBuffer(new Uint8Array(bytes).buffer, options))
      .bitmap;
    return { width, height, data };
  } catch (error) {
    throw damagedPicture(error);
  }
}

const MEDIA_TYPES = {
  PNG: 'image/png',
  JPEG: 'image/jpeg',
  GIF: 'image/gif',
  BMP: 'image/bmp',
} as const;

export async function encodePicture(pixels: Pixels, type: PictureType): Promise<Uint8Array> {
  const { Jimp } = await import('jimp');
  const { width, height, data } = pixels;
  const picture = Jimp.fromBitmap({ width, height, data: new Uint8Array(data) });
  if (type === 'PNG' || !picture.hasAlpha()) return picture.getBuffer(MEDIA_TYPES[type]);
  // The other kinds would make what is transparent black, whatever colour the walls are.
  const paper = new Jimp({ width, height, color: paperOf(pixels) ? 'white' : 'black' });
  return paper.composite(picture).getBuffer(MEDIA_TYPES[type]);
}
