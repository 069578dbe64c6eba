import { Jimp } from 'jimp';
import { expect, test } from 'vitest';
import { decodePicture } from './decode.ts';

const TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/bmp'];
const red = (type) => new Jimp({ width: 3, height: 2, color: 0xff0000ff }).getBuffer(type);

test.for(TYPES)('%s is decoded to RGBA', async (type) => {
  const { width, height, data } = await decodePicture(await red(type));
  expect([width, height, data.length]).toEqual([3, 2, 24]);
  expect([...data.subarray(0, 4)].map((value) => Math.round(value / 255))).toEqual([1, 0, 0, 1]);
});

test.for(TYPES)('%s that is cut short gets a message', async (type) => {
  const cut = (await red(type)).subarray(0, 26);
  await expect(decodePicture(cut)).rejects.toMatchObject({ code: 'bad_picture' });
});

test('the pixel count is taken from the header', async () => {
  const bytes = await red('image/gif');
  bytes.writeUInt16LE(9000, 6);
  bytes.writeUInt16LE(9000, 8);
  await expect(decodePicture(bytes)).rejects.toThrow('9,000 by 9,000, which is over the limit');
});

test('text is no picture', async () => {
  await expect(decodePicture(Buffer.from('BMW drivers get lost here'))).rejects.toThrow(
    'not a PNG',
  );
});
