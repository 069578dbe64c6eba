/** The little that the worksheets need of the PDF library, in points from a page's top left. */
import fontkit from '@cantoo/fontkit';
import * as pdf from '@cantoo/pdf-lib';
import { INKS, rgbOf, type Box, type Drawing, type Size } from '../../../engine/drawing/drawing.ts';
import { pathData } from '../../../engine/drawing/paths.ts';
import { FACE, FONT_BYTES } from './font.ts';

const HEX_DIGITS_PER_GLYPH = 4;

function colourOf(hex: string): pdf.RGB {
  const [red, green, blue] = rgbOf(hex);
  return pdf.rgb(red / 255, green / 255, blue / 255);
}

export function textWidth(text: string, size: number): number {
  return (FACE.layout(text).advanceWidth * size) / FACE.unitsPerEm;
}

export class Printer {
  private readonly document: pdf.PDFDocument;
  private readonly font: pdf.PDFFont;

  private constructor(document: pdf.PDFDocument, font: pdf.PDFFont) {
    this.document = document;
    this.font = font;
  }

  static async create(title: string): Promise<Printer> {
    const document = await pdf.PDFDocument.create();
    if (title) document.setTitle(title, { showInWindowTitleBar: true });
    document.setCreator('Labyrinth Arcade');
    document.setLanguage('en');
    document.registerFontkit(fontkit);
    // Six capitals and a plus sign are how PDF says that a font is a subset.
    const customName = `SUBSET+${FACE.postscriptName}`;
    const font = await document.embedFont(FONT_BYTES, { subset: true, customName });
    return new Printer(document, font);
  }

  private get page(): pdf.PDFPage {
    return this.document.getPage(this.document.getPageCount() - 1);
  }

  addPage({ width, height }: Size): void {
    this.document
      .addPage([width, height])
      .node.setFontDictionary(pdf.PDFName.of('Text'), this.font.ref);
  }

  /** `y` is the baseline. Glyphs are placed singly: the library neither kerns nor sets accents. */
  write(text: string, x: number, y: number, size: number, colour: string): void {
    const { page } = this;
    const glyphs = this.font.encodeText(text).asString();
    const unit = size / FACE.unitsPerEm;
    const baseline = page.getHeight() - y;
    page.pushOperators(
      pdf.beginText(),
      pdf.setFillingColor(colourOf(colour)),
      pdf.setFontAndSize('Text', size),
    );
    const positions = FACE.layout(text).positions ?? [];
    for (const [index, { xAdvance, xOffset, yOffset }] of positions.entries()) {
      const glyph = glyphs.slice(index * HEX_DIGITS_PER_GLYPH, (index + 1) * HEX_DIGITS_PER_GLYPH);
      page.pushOperators(
        pdf.setTextMatrix(1, 0, 0, 1, x + xOffset * unit, baseline + yOffset * unit),
        pdf.showText(pdf.PDFHexString.of(glyph)),
      );
      x += xAdvance * unit;
    }
    page.pushOperators(pdf.endText());
  }

  /** Fits a drawing into a box, in its own inks or all in one. It is compressed at once, to save memory. */
  draw({ box: view, layers }: Drawing, box: Box, ink?: string): void {
    const { page } = this;
    const { context } = this.document;
    const operators = layers.flatMap(({ name, path, lineWidth }) =>
      pdf.drawSvgPath(pathData(path), {
        x: 0,
        y: 0,
        scale: 1,
        color: lineWidth ? undefined : colourOf(ink ?? INKS[name]),
        borderColor: lineWidth ? colourOf(ink ?? INKS[name]) : undefined,
        borderWidth: lineWidth ?? 0,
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

  link(url: string, { x, y, width, height }: Box): void {
    const { context } = this.document;
    const top = this.page.getHeight() - y;
    const link = context.obj({
      Type: 'Annot',
      Subtype: 'Link',
      Rect: [x, top - height, x + width, top],
      Border: [0, 0, 0],
      // A plain PDF string would end at a bracket in the seed.
      A: { S: 'URI', URI: pdf.PDFString.of(url.replace(/[()\\]/g, '\\$&')) },
    });
    this.page.node.addAnnot(context.register(link));
  }

  finish(): Promise<Uint8Array<ArrayBuffer>> {
    // This runs in a worker or a terminal, where the library's pauses would only cost time.
    return this.document.save({ objectsPerTick: Infinity });
  }
}
