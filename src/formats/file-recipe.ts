/**
 * Our PNG and SVG carry the recipe of their maze. Editors keep such a note while they change the
 * picture, so it comes with a fingerprint of the rest, and counts only while that still fits.
 */
import { pictureTypeOf } from './pictures/pixels.ts';
import type { Recipe } from './recipes/kind.ts';

const KEYWORD = 'labyrinth-arcade';
const SVG_END = '</svg>';
const SVG_NOTE = new RegExp(`<metadata id="${KEYWORD}">(\\w+) ([^<]+)</metadata>`);
/** A PNG is a signature and then chunks, each with a length, a type, its data and a checksum. */
const PNG = { signature: 8, chunk: 12 };
const PNG_NOTE = new RegExp(`^tEXt${KEYWORD}\\0(\\w+) (.+)$`);

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** FNV-1a. White space is left out, so that other line ends change nothing. */
function fingerprintOf(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (const byte of bytes) if (byte > 32) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

export function svgWithRecipe(svg: string, recipe?: Recipe): string {
  if (!recipe) return svg;
  const note = `${fingerprintOf(encoder.encode(svg))} ${recipe.replaceAll('&', '&amp;')}`;
  const end = svg.lastIndexOf(SVG_END);
  return `${svg.slice(0, end)}<metadata id="${KEYWORD}">${note}</metadata>\n${svg.slice(end)}`;
}

/** The note goes in a text chunk, just before the empty chunk that ends the file. */
export function pngWithRecipe(
  png: Uint8Array<ArrayBuffer>,
  recipe?: Recipe,
): Uint8Array<ArrayBuffer> {
  if (!recipe) return png;
  const end = png.length - PNG.chunk;
  const body = encoder.encode(`tEXt${KEYWORD}\0${fingerprintOf(png.subarray(0, end))} ${recipe}`);
  const file = new Uint8Array(png.length + body.length + 8);
  const view = new DataView(file.buffer);
  file.set(png.subarray(0, end));
  view.setUint32(end, body.length - 4);
  file.set(body, end + 4);
  view.setInt32(end + 4 + body.length, crc32(body));
  file.set(png.subarray(end), end + 8 + body.length);
  return file;
}

/** The link of the maze in one of our own pictures, from its `?` or `#` on. Nothing, if it was edited. */
export function recipeIn(file: string | Uint8Array): Recipe | undefined {
  if (typeof file !== 'string' && pictureTypeOf(file) === 'PNG') return recipeInPng(file);
  const head = typeof file === 'string' ? file.slice(0, 99) : decoder.decode(file.subarray(0, 99));
  if (!/^\s*<svg\b/.test(head)) return undefined;
  const svg = typeof file === 'string' ? file.trimStart() : decoder.decode(file);
  const note = SVG_NOTE.exec(svg);
  const isWhole = note && fingerprintOf(encoder.encode(svg.replace(note[0], ''))) === note[1];
  return isWhole ? note[2].replaceAll('&amp;', '&') : undefined;
}

function recipeInPng(png: Uint8Array): Recipe | undefined {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  for (let at = PNG.signature; at + PNG.chunk < png.length; at += PNG.chunk + view.getUint32(at)) {
    const end = at + 8 + view.getUint32(at);
    if (end + 4 + PNG.chunk !== png.length) continue;
    const note = PNG_NOTE.exec(decoder.decode(png.subarray(at + 4, end)));
    return note?.[1] === fingerprintOf(png.subarray(0, at)) ? note[2] : undefined;
  }
  return undefined;
}
