/** Paints sheets into a PDF. Everything is vector lines and text. */
import fontkit from '@cantoo/fontkit';
import * as pdf from '@cantoo/pdf-lib';
import { rgbOf } from '#engine/drawing/drawing.ts';
import { FONT_BYTES, outlineOf, TYPE } from './font.ts';
import { onSheet, type Figure, type Link, type Sheet, type Text } from './sheet.ts';

const HEX_DIGITS_PER_GLYPH = 4;
const FONT_NAME = 'Text';

/** A grey is given as one, since a press would mix the black of red, green and blue from four inks. */
function colourOf(hex: string): pdf.Color {
  const [red, green, blue] = rgbOf(hex).map((part) => part / 255);
  return red === green && green === blue ? pdf.grayscale(red) : pdf.rgb(red, green, blue);
}

export async function printSheets(
  { title, author }: { title: string; author: string },
  sheets: AsyncIterable<Sheet>,
): Promise<Uint8Array<ArrayBuffer>> {
  const document = await pdf.PDFDocument.create();
  if (title) document.setTitle(title, { showInWindowTitleBar: true });
  if (author) document.setAuthor(author);
  document.setCreator('Labyrinth Arcade');
  document.registerFontkit(fontkit);
  // Six capitals and a plus sign are how PDF says that a font is a subset.
  const customName = `SUBSET+${TYPE.main.postscriptName}`;
  const font = await document.embedFont(FONT_BYTES, { subset: true, customName });

  for await (const { size, items } of sheets) {
    const page = document.addPage([size.width, size.height]);
    page.node.setFontDictionary(pdf.PDFName.of(FONT_NAME), font.ref);
    for (const item of items) {
      if (item.kind === 'text') write(page, font, item);
      else if (item.kind === 'figure') draw(page, item);
      else link(page, item);
    }
  }
  // This runs in a worker or a terminal, where the library's pauses would only cost time.
  return document.save({ objectsPerTick: Infinity });
}

/**
 * Glyphs are placed singly: the library neither kerns nor sets accents. Those of other fonts are
 * drawn as outlines, which need no embedding and come out the same from any kind of font file.
 */
function write(page: pdf.PDFPage, font: pdf.PDFFont, text: Text): void {
  const { size, colour } = text;
  for (const run of TYPE.shape(text.text).runs) {
    if (run.font !== TYPE.main) {
      draw(page, onSheet(page.getSize(), { data: outlineOf([run], text), fill: colour }));
      continue;
    }
    const codes = font.encodeText(run.text).asString();
    page.pushOperators(
      pdf.beginText(),
      pdf.setFillingColor(colourOf(colour)),
      pdf.setFontAndSize(FONT_NAME, size),
    );
    for (const [index, { x, y }] of run.glyphs.entries()) {
      const code = codes.slice(index * HEX_DIGITS_PER_GLYPH, (index + 1) * HEX_DIGITS_PER_GLYPH);
      page.pushOperators(
        pdf.setTextMatrix(1, 0, 0, 1, text.x + x * size, page.getHeight() - text.y + y * size),
        pdf.showText(pdf.PDFHexString.of(code)),
      );
    }
    page.pushOperators(pdf.endText());
  }
}

/** A figure is compressed at once, to save memory. */
function draw(page: pdf.PDFPage, { shapes, view, box }: Figure): void {
  const { context } = page.doc;
  const operators = shapes.flatMap(({ data, fill, stroke, lineWidth = 0 }) =>
    pdf.drawSvgPath(data, {
      x: 0,
      y: 0,
      scale: 1,
      color: fill ? colourOf(fill) : undefined,
      borderColor: stroke ? colourOf(stroke) : undefined,
      borderWidth: lineWidth,
      borderLineCap: pdf.LineCapStyle.Round,
    }),
  );
  const content = [pdf.setLineJoin(pdf.LineJoinStyle.Round), ...operators].join('\n');
  // The library has turned the paths' y upwards, as PDF has it.
  const BBox = [view.x, -view.y - view.height, view.x + view.width, -view.y];
  const form = context.flateStream(content, {
    Type: 'XObject',
    Subtype: 'Form',
    BBox,
    Resources: {},
  });
  const scale = box.width / view.width;
  page.pushOperators(
    pdf.pushGraphicsState(),
    pdf.translate(box.x - view.x * scale, page.getHeight() - box.y + view.y * scale),
    pdf.scale(scale, scale),
    pdf.drawObject(page.node.newXObject('Drawing', context.register(form))),
    pdf.popGraphicsState(),
  );
}

function link(page: pdf.PDFPage, { url, box }: Link): void {
  const { context } = page.doc;
  const top = page.getHeight() - box.y;
  const annotation = context.obj({
    Type: 'Annot',
    Subtype: 'Link',
    Rect: [box.x, top - box.height, box.x + box.width, top],
    Border: [0, 0, 0],
    // A plain PDF string would end at a bracket in the seed.
    A: { S: 'URI', URI: pdf.PDFString.of(url.replace(/[()\\]/g, '\\$&')) },
  });
  page.node.addAnnot(context.register(annotation));
}
