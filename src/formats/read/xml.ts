import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { formatCount } from '../words.ts';
import { printable, SchemaError } from './error.ts';

export type { XmlElement };

/** Each takes some hundred bytes of memory. */
const MAX_PARTS = 600_000;
const SEARCHED_LENGTH = 4096;

/** Whether the first element of the text has this name. */
export function isXml(text: string, name: string): boolean {
  const head = text.slice(0, SEARCHED_LENGTH).replace(/<[?!][^>]*>/g, '');
  return /^[^<]{0,200}<(\w+)[\s>]/.exec(head)?.[1] === name;
}

/** The outermost element. Text above and below it, such as a Markdown fence, is passed over. */
export function rootOf(text: string): XmlElement {
  const parts = /[<&=]/g;
  for (let count = 0; parts.test(text); count++) {
    if (count < MAX_PARTS) continue;
    const limit = formatCount(MAX_PARTS, 'tag and attribute', 'tags and attributes');
    throw new SchemaError('too_large', `This XML is over the limit of ${limit}.`);
  }
  try {
    const { root } = parseXml(text.slice(text.indexOf('<'), text.lastIndexOf('>') + 1));
    if (root) return root;
  } catch (error) {
    // The parser recurses, and overflows the stack on tags that are nested too deep.
    const cause = error instanceof XmlError ? error.message.split('\n', 1)[0] : 'nested too deep';
    throw new SchemaError(
      'invalid_xml',
      `This is not valid XML: ${printable(cause.slice(0, 200))}.`,
    );
  }
  throw new SchemaError('invalid_xml', 'This XML is empty.');
}

export function childrenOf(parent: XmlElement, ...names: string[]): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );
}
