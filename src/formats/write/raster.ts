const PIXELS_PER_BYTE = 4;
/** Multiplying a two-bit colour by this repeats it four times, which fills a byte. */
const EVERY_PIXEL = 0b01010101;

/** A picture in four colours, packed as PNG packs two bits a pixel. It starts in colour 0. */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
  private readonly stride: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.stride = Math.ceil(width / PIXELS_PER_BYTE);
    this.data = new Uint8Array(this.stride * height);
  }

  colourAt(x: number, y: number): number {
    return (this.data[y * this.stride + (x >> 2)] >> (2 * (3 - (x & 3)))) & 0b11;
  }

  /** The rectangle must lie inside the picture. */
  fill(left: number, top: number, width: number, height: number, colour: number): void {
    const { data, stride } = this;
    const right = left + width - 1;
    for (let column = left >> 2; column <= right >> 2; column++) {
      // The bits of this byte that lie in the rectangle: all, but for the first and the last byte.
      let mask = 0xff;
      if (column === left >> 2) mask &= 0xff >> (2 * (left & 3));
      if (column === right >> 2) mask &= 0xff << (2 * (3 - (right & 3)));
      const bits = (colour * EVERY_PIXEL) & mask;
      for (let row = 0, at = top * stride + column; row < height; row++, at += stride) {
        data[at] = (data[at] & ~mask) | bits;
      }
    }
  }
}
