/** Reading a bitmap takes a canvas. Before Safari 16.4 a web worker has none, and asks its page. */

function readOn(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  bitmap: ImageBitmap,
): ImageData | undefined {
  const { width, height } = bitmap;
  const sized = Object.assign(canvas as OffscreenCanvas, { width, height });
  const context = sized.getContext('2d', { willReadFrequently: true });
  context?.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context?.getImageData(0, 0, width, height);
}

/** Closes the bitmap. Gives nothing if the browser has no room for it. */
export async function pixelsOf(bitmap: ImageBitmap): Promise<ImageData | undefined> {
  if (typeof document !== 'undefined') return readOn(document.createElement('canvas'), bitmap);
  if ('OffscreenCanvas' in globalThis) return readOn(new OffscreenCanvas(1, 1), bitmap);
  const { port1, port2 } = new MessageChannel();
  postMessage({ bitmap }, { transfer: [bitmap, port2] });
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<ImageData | undefined>) => resolve(data);
  });
}

/** The page's side. */
export async function sendPixels(bitmap: ImageBitmap, port: MessagePort): Promise<void> {
  port.postMessage(await pixelsOf(bitmap).catch(() => undefined));
}
