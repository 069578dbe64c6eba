/** Splits a row of a table. No tile holds a separator, so quotes need no parsing. */

/** A space stands for any run of spaces, and the empty string for one character a field. */
export type Separator = '\t' | ';' | ',' | ' ' | '';

/** In this order, because a table with semicolons or tabs may have decimal commas. */
const SEPARATORS = ['\t', ';', ',', ' '] as const;

/** Space, tab, either quote, and the brackets of a list that a program printed. */
const PADDING = new Set(' \t"\'[]{}');

/** The length without trailing separators. */
function contentEnd(text: string): number {
  let end = text.length;
  while (end > 0 && (PADDING.has(text[end - 1]) || ',;'.includes(text[end - 1]))) end--;
  return end;
}

export function separatorOf(text: string): Separator {
  const content = text.slice(0, contentEnd(text)).trimStart();
  return SEPARATORS.find((separator) => content.includes(separator)) ?? '';
}

/** Visits each field, without its padding, until `visit` gives false. Empty last fields are skipped. */
export function eachField(
  text: string,
  separator: Separator,
  visit: (from: number, to: number) => boolean,
): void {
  const end = contentEnd(text);
  let index = 0;
  if (separator === '') {
    while (index < end && PADDING.has(text[index])) index++;
    while (index < end && visit(index, index + 1)) index++;
    return;
  }
  for (; index < end; index++) {
    let from = index;
    while (index < end && text[index] !== separator) index++;
    let to = index;
    while (from < to && PADDING.has(text[from])) from++;
    while (to > from && PADDING.has(text[to - 1])) to--;
    if ((from < to || separator !== ' ') && !visit(from, to)) return;
  }
}

export interface Field {
  readonly index: number;
  readonly text: string;
}

export function fieldsOf(text: string, separator: Separator, limit = Infinity): Field[] {
  const fields: Field[] = [];
  eachField(text, separator, (index, to) => {
    return fields.push({ index, text: text.slice(index, to) }) < limit;
  });
  return fields;
}

/** Whether fields count up, as the labels of rows or columns do. */
export function areLabels(fields: string[]): boolean {
  return fields.length >= 5 && fields.every((field, at) => +field === +fields[0] + at);
}
