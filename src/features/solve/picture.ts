/** Whatever picture the browser can show, as an image and as pixels. */
import { imageMeta } from 'image-meta';
import type { Size } from '#engine/drawing/drawing.ts';
import { pictureTypeOf, requirePixelCount } from '#formats/pictures/pixels.ts';

export interface Picture extends Size {
  /** Its `src` is a blob URL, which its owner releases. */
  readonly image: HTMLImageElement;
}

/** The most that a canvas holds on an iPhone. A larger picture is scaled down to it. */
const CANVAS_PIXELS = 4096 * 4096;
/** The longer side at which an SVG is drawn. */
const SVG_SIDE = { least: 1400, most: 3600 };
const SVG_TYPE = 'image/svg+xml';
const UNREADABLE =
  "This picture is damaged, or of a kind that this browser can't show. Try it as a JPEG or a PNG.";

export async function imageOf(blob: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = () => {
      URL.revokeObjectURL(image.src);
      reject(new Error(UNREADABLE));
    };
  });
}

export const svgBlob = (text: string): Blob => new Blob([text], { type: SVG_TYPE });

function headerOf(bytes: Uint8Array): ReturnType<typeof imageMeta> | undefined {
  try {
    return imageMeta(bytes);
  } catch {
    return undefined;
  }
}

/** Nothing, for a file that is no picture. One with too many pixels is refused by its header. */
export async function pictureOf(file: Blob, bytes: Uint8Array): Promise<Picture | undefined> {
  const head = new TextDecoder().decode(bytes.subarray(0, 4096));
  if (/^\s*<(?!map\b)/.test(head) && /<svg\b/.test(head)) return svgPicture(await file.text());
  const header = headerOf(bytes);
  const isBinary = bytes.subarray(0, 64).includes(0);
  if (!pictureTypeOf(bytes) && !(isBinary && (header ?? file.type.startsWith('image/'))))
    return undefined;
  if (header) requirePixelCount(header);
  const image = await imageOf(file);
  const { naturalWidth: width, naturalHeight: height } = image;
  requirePixelCount({ width, height });
  return sized(image, Math.min(1, Math.sqrt(CANVAS_PIXELS / (width * height))));
}

async function svgPicture(text: string): Promise<Picture> {
  // One that was cut out of a web page lacks its namespace.
  const hasNamespace = /<svg\b[^>]*\sxmlns\s*=/.test(text);
  const whole = hasNamespace
    ? text
    : text.replace(/<svg\b/, '$& xmlns="http://www.w3.org/2000/svg"');
  const image = await imageOf(svgBlob(whole));
  // Browsers differ on the size of one that has only a view box.
  const stated = headerOf(new TextEncoder().encode(whole.slice(whole.search(/<svg\b/))));
  const size =
    stated?.width && stated.height
      ? stated
      : { width: image.width || 1, height: image.height || 1 };
  const side = Math.max(size.width, size.height);
  return sized(image, Math.min(Math.ceil(SVG_SIDE.least / side), SVG_SIDE.most / side), size);
}

function sized(image: HTMLImageElement, scale: number, size: Size = image): Picture {
  const [width, height] = [size.width, size.height].map((side) =>
    Math.max(1, Math.floor(side * scale)),
  );
  return { image, width, height };
}

export function blankCanvas({ width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no room for so large a picture.');
  return context;
}

export async function pixelsOf({ image, width, height }: Picture): Promise<ImageData> {
  // This decodes it off the page's thread. If it fails, drawing tries again.
  await image.decode().catch(() => undefined);
  const context = blankCanvas({ width, height });
  context.drawImage(image, 0, 0, width, height);
  const pixels = context.getImageData(0, 0, width, height);
  // Safari keeps a canvas's memory until it is made small.
  context.canvas.width = 0;
  return pixels;
}
