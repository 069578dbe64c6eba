import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Typeface } from './fonts.ts';
import { FONT_BYTES } from './print/font.ts';
import { FONTS } from './print/testing.ts';
import { SCRIPT_FONTS } from './script-fonts.ts';

const NAMES = {
  arabic: 'محمد',
  hebrew: 'דוד',
  devanagari: 'क्षितिज',
  bengali: 'শ্রেয়া',
  gujarati: 'ગૌરી',
  gurmukhi: 'ਸਿੰਘ',
  tamil: 'சிந்து',
  thai: 'น้ำฝน',
  ethiopic: 'ሰላም',
  armenian: 'Արամ',
  georgian: 'ნინო',
  sc: '李陳さく',
  kr: '민준',
};

async function shaped(text, source = FONTS) {
  const type = new Typeface(FONT_BYTES, 500);
  await type.load(text, source);
  type.check(text, 'name');
  return type.shape(text).runs;
}

const glyphsOf = async (text) =>
  (await shaped(text)).flatMap(({ glyphs }) => glyphs.map(({ glyph }) => glyph));

test.for(Object.keys(SCRIPT_FONTS))(
  'a name in %s is drawn, from that font alone',
  async (family) => {
    const paths = [];
    const runs = await shaped(`Ana ${NAMES[family]}`, {
      read: (path) => (paths.push(path), FONTS.read(path)),
    });
    const glyphs = runs.slice(1).flatMap((run) => run.glyphs);
    expect(glyphs.length).toBeGreaterThan(1);
    expect(
      glyphs.filter(({ glyph }) => glyph.id === 0 || glyph.path.commands.length === 0),
    ).toEqual([]);
    expect(new Set(paths.map((path) => path.split('/')[0]))).toEqual(
      new Set([`noto-sans-${family}`]),
    );
  },
);

test('Hebrew runs from the right, with its numbers from the left and its brackets turned', async () => {
  const seen = (await glyphsOf('אב (12) גד')).map(({ codePoints }) =>
    String.fromCodePoint(...codePoints),
  );
  expect(seen).toEqual(['ד', 'ג', ' ', '(', '1', '2', ')', ' ', 'ב', 'א']);
});

test('Arabic letters join, and a Hindi vowel moves before its consonant', async () => {
  const [[alone], [last, middle, first]] = [await glyphsOf('م'), await glyphsOf('ممم')];
  expect(new Set([alone, last, middle, first].map(({ id }) => id)).size).toBe(4);
  expect((await glyphsOf('कि'))[1].id).toBe((await glyphsOf('क'))[0].id);
});

test('a fatha stands above its shadda, in whichever order they come', async () => {
  const ids = async (text) => (await glyphsOf(text)).map(({ id }) => id);
  expect(await ids('م\u064e\u0651')).toEqual(await ids('م\u0651\u064e'));
});

test("a font of one's own serves where no other is at hand", async () => {
  const own = readFileSync(
    'node_modules/@fontsource-variable/noto-sans-thai/files/noto-sans-thai-thai-wght-normal.woff2',
  );
  const read = () => Promise.reject(new Error('none'));
  expect(await shaped('ฝน', { own, read })).toHaveLength(1);
  await expect(shaped('ฝน', { own: Uint8Array.of(1, 2, 3, 4), read })).rejects.toThrow(
    'no TrueType',
  );
});
