/** A PNG of a drawing with texts. The fonts make it large, so import it on demand. */
import { pixelsPerUnit, type Drawing } from '#engine/drawing/drawing.ts';
import { runsInside } from '../masks/glyph.ts';
import { TYPE } from '../print/font.ts';
import type { FontSource } from '../script-fonts.ts';
import { toPng } from './png.ts';

/** Rejects with an `InputError` that names a letter which the fonts lack. */
export async function toLetteredPng(
  drawing: Drawing,
  fonts: FontSource,
): Promise<Uint8Array<ArrayBuffer>> {
  const { box, texts = [] } = drawing;
  const all = texts.map(({ text }) => text).join(' ');
  await TYPE.load(all, fonts);
  TYPE.check(all, 'maze');

  const scale = pixelsPerUnit(drawing, 'png');
  const runs = texts.flatMap((line) => {
    const { runs, width } = TYPE.shape(line.text);
    const em = scale * Math.min(line.size, line.maxWidth / width);
    const left = (line.x - box.x) * scale - (width * em) / 2;
    const baseline = Math.round((line.y - box.y) * scale);
    return runs.flatMap(({ font: { unitsPerEm }, glyphs }) =>
      glyphs.flatMap(({ glyph, x, y }) => {
        const unit = em / unitsPerEm;
        const [across, down] = [Math.round(left + x * em), baseline - y * em];
        return runsInside(glyph.path.transform(unit, 0, 0, -unit, across, down).commands);
      }),
    );
  });
  return toPng(drawing, runs);
}
