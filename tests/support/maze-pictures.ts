/** Draws schemas as other programs would, with none of the project's own drawing code. */
import { formatSchema } from '#engine/tiles/schema-object.ts';

export const COLOURS = {
  '#': [0, 0, 0],
  '.': [255, 255, 255],
  S: [20, 200, 40],
  D: [230, 30, 20],
};

export function pictureOf(width, height, colourAt) {
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data.set(colourAt(x, y), 4 * (y * width + x));
  }
  return { width, height, data };
}

/** Even tiles are `wall` pixels wide and odd ones `cell`. Neither need be a whole number. */
export function draw(schema, { wall, cell = wall, margin = 0, colours = COLOURS }) {
  const rows = formatSchema(schema).trimEnd().split('\n');
  const pixels = (tiles) => Math.round(Math.ceil(tiles / 2) * wall + Math.floor(tiles / 2) * cell);
  const tileAt = (pixel) => {
    const at = pixel - margin + 0.5;
    return at < 0 ? -1 : 2 * Math.floor(at / (wall + cell)) + Number(at % (wall + cell) >= wall);
  };
  const [width, height] = [schema.width, schema.height].map((side) => pixels(side) + 2 * margin);
  return pictureOf(width, height, (x, y) => colours[rows[tileAt(y)]?.[tileAt(x)] ?? '.']);
}

/** Cuts so many pixels off each side. */
export function cropped({ width, height, data }, [left, top, right, bottom]) {
  return pictureOf(width - left - right, height - top - bottom, (x, y) => {
    const at = 4 * ((y + top) * width + x + left);
    return data.subarray(at, at + 3);
  });
}

/** Mixes each pixel with the eight round it. */
export function blurred({ width, height, data }) {
  const inside = (value, size) => Math.min(size - 1, Math.max(0, value));
  return pictureOf(width, height, (x, y) =>
    [0, 1, 2].map((channel) => {
      let sum = 0;
      for (let near = 0; near < 9; near++) {
        const [column, row] = [x + (near % 3) - 1, y + Math.floor(near / 3) - 1];
        sum += data[4 * (inside(row, height) * width + inside(column, width)) + channel];
      }
      return sum / 9;
    }),
  );
}

/** `from` gives the point of the old picture that each new pixel shows. */
export function warped({ width, height, data }, from) {
  return pictureOf(width, height, (x, y) => {
    const [column, row] = from(x - width / 2, y - height / 2).map((value, axis) =>
      Math.round(value + [width, height][axis] / 2),
    );
    const at = 4 * (row * width + column);
    const isInside = column >= 0 && column < width && row >= 0 && row < height;
    return isInside ? data.subarray(at, at + 3) : COLOURS['.'];
  });
}
