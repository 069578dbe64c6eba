import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readTable } from './table.ts';

const ROWS = [['Name', 'Age'], [], ['García, Lucía', '6'], ['Zoë "Z"']];
const CSV = 'Name,Age\r\n\r\n"García, Lucía",6\r\n"Zoë ""Z""",\r\n';
const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="&quot;£&quot;0.00"/></numFmts><cellXfs>${[0, 9, 12, 164, 14].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`;

function workbook(...sheets) {
  const each = (write) => sheets.map((_, at) => write(at + 1)).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/styles.xml': STYLES,
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${each((n) => `<sheet name="S${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/${n}.xml"/>`)}<Relationship Id="s" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
  };
  sheets.forEach((rows, at) => {
    parts[`xl/worksheets/${at + 1}.xml`] = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  });
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}

const cell = (place, text) => `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
const SHEET = `<row r="1">${cell('A1', 'Name')}${cell('B1', 'Age')}</row><row r="3">${cell('A3', 'García, Lucía')}<c r="B3"><v>6</v></c></row><row r="4">${cell('A4', 'Zoë "Z"')}</row>`;

test.for([
  ['pasted cells', 'Name\tAge\n\nGarcía, Lucía\t6\nZoë "Z"\t'],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${CSV}`)],
  ['UTF-16', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
  ['Windows-1252', Buffer.from(CSV, 'latin1')],
  ['a workbook', workbook(SHEET)],
  ['a workbook whose first sheet is empty', workbook('', SHEET)],
])('%s', async ([, input]) => {
  expect(await readTable(input)).toEqual(ROWS);
});

test('a comma in the only column of a workbook parts nothing', async () => {
  expect(await readTable(workbook(`<row r="1">${cell('A1', 'Roe, Zoë')}</row>`))).toEqual([
    ['Roe, Zoë'],
  ]);
});

test('numbers in a workbook read as it shows them', async () => {
  const cells = [0.1 + 0.2, 0.25, 1 / 3, 1.5, 46_000].map(
    (value, style) => `<c r="${'ABCDE'[style]}1" s="${style}"><f>X</f><v>${value}</v></c>`,
  );
  expect(await readTable(workbook(`<row r="1">${cells.join('')}</row>`))).toEqual([
    ['0.3', '25%', '1/3', '£1.50', '2025-12-09'],
  ]);
});

test('an open quotation mark costs no other row, and pasted cells may stand among typed ones', async () => {
  expect(await readTable('"Hello | Bonjour\n"Cat | dog"| Chat\nOx | Bœuf\nDog\tChien')).toEqual([
    ['"Hello', 'Bonjour'],
    ['Cat | dog', 'Chat'],
    ['Ox', 'Bœuf'],
    ['Dog', 'Chien'],
  ]);
});

test('a joiner stays where a script spells with it', async () => {
  expect(await readTable('علی\u200cرضا,A\u200dna')).toEqual([['علی\u200cرضا', 'Ana']]);
});

test.for([
  ['a cut workbook', workbook(SHEET).slice(0, 200), 'damaged'],
  ['a PDF', Buffer.from('%PDF-1.7'), 'Save it as .xlsx or CSV'],
  ['a long text', 'a'.repeat(300_000), 'up to 256 KB'],
  ['Cyrillic in its old code page', Buffer.from('êîøêà;cat', 'latin1'), 'CSV UTF-8'],
  ['a far cell', workbook(`<row r="1048576">${cell('XFD1048576', 'x')}</row>`), 'too large'],
])('%s is refused with the cause', async ([, input, cause]) => {
  await expect(readTable(input)).rejects.toThrow(cause);
});
