/** A workbook stores 25% as 0.25, with a format beside it. Its reader applies only those of dates. */
import { strFromU8, strToU8, type Unzipped } from 'fflate';
import { format, isDateFormat, isValidFormat } from 'numfmt';
import { childrenOf, rootOf } from './xml.ts';

const STYLES = 'xl/styles.xml';
/** The formats of numbers that a workbook names by id alone. */
const BUILT_IN: Partial<Record<string, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  12: '# ?/?',
  13: '# ??/??',
};
/** A cell with no type is a number. It may hold a formula before its value. */
const NUMBER_CELL =
  /<c ((?:(?!t=)\w+="[^"<>]*" ?|t="n" ?)+)>(?:<f[^<]*(?:<\/f>)?)?<v>([^<]+)<\/v><\/c>/g;

/** By the index of a cell's style. */
function formatsOf(styles: string): (string | undefined)[] {
  const root = rootOf(styles);
  const listed = (list: string, item: string): Record<string, string>[] =>
    childrenOf(root, list).flatMap((all) => childrenOf(all, item).map((one) => one.attributes));
  const own = new Map(listed('numFmts', 'numFmt').map((one) => [one.numFmtId, one.formatCode]));
  return listed('cellXfs', 'xf').map(({ numFmtId }) => {
    const code = own.get(numFmtId) ?? BUILT_IN[numFmtId];
    return code && isValidFormat(code) && !isDateFormat(code) ? code : undefined;
  });
}

/** Turns each formatted number of the sheets into the text that the spreadsheet shows. */
export function withNumbersAsShown(parts: Unzipped): Unzipped {
  if (!(STYLES in parts)) return parts;
  const formats = formatsOf(strFromU8(parts[STYLES]));
  function shown(cell: string, attributes: string, value: string): string {
    const code = formats[Number(/\bs="(\d+)"/.exec(attributes)?.[1] ?? 0)];
    if (!code) return cell;
    const text = format(code, Number(value)).replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
    return `<c ${attributes.replace('t="n"', '')} t="inlineStr"><is><t>${text}</t></is></c>`;
  }
  return Object.fromEntries(
    Object.entries(parts).map(([name, part]) => [
      name,
      name.startsWith('xl/worksheets/')
        ? strToU8(strFromU8(part).replace(NUMBER_CELL, shown))
        : part,
    ]),
  );
}
