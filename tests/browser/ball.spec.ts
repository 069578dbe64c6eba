import { readFileSync } from 'node:fs';
import { bounceTable, drawHorizontalDiagram, drawVerticalDiagram, report } from '#library/index.ts';
import { button, expect, test } from './fixtures.ts';

async function drop(page, height, ratio) {
  await page.getByLabel('Height (ft)').fill(height);
  await page.getByLabel('Ratio').fill(ratio);
  await button(page, 'Drop').click();
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

test('a chosen ball survives a reload, bounces to its end, and gives its file', async ({
  page,
}) => {
  await page.goto('/ball/');
  await expect(page).toHaveURL(/\?height=\d\d&ratio=0\.[4-8]\d?$/);
  await drop(page, '10', '0,75');
  await expect(page).toHaveURL('/ball/?height=10&ratio=0.75');
  await page.reload();
  await expect(page.getByRole('row').nth(7).locator('> *')).toHaveText(['7', '1.780', '59.321']);
  await expect(page.getByText('The bouncing is stopped and the task completed...')).toBeVisible();
  await page.getByLabel('Speed').selectOption('4');
  await expect(button(page, 'Replay')).toBeVisible();
  await expect(page.getByTestId('bounces')).toHaveText('9');
  await expect(page.getByRole('img', { name: 'against time' })).toContainText('Time (s)');
  expect(await download(page, 'Download Result_Table.txt')).toEqual({
    name: 'Result_Table.txt',
    text: report(bounceTable(10, 0.75)),
  });
});

test('a bad value gets a message, and the table stays', async ({ page }) => {
  await page.goto('/ball/?height=10&ratio=7');
  await expect(page.getByRole('alert').first()).toContainText('from 0.01 to 0.99, not "7"');
  await expect(page.getByLabel('Height (ft)')).toHaveValue('10');
  await drop(page, '10', '0.75');
  for (const ratio of ['1', '0', '-0.5', 'half']) {
    await drop(page, '20', ratio);
    await expect(page.getByRole('alert').first()).toContainText(`not "${ratio}"`);
    await expect(page.getByText('Number of bounces: 9')).toBeVisible();
  }
});

test('the diagrams take four arguments, are in the link, and copy and download', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/ball/');
  await expect(page.getByText('39 peak and path characters')).toBeVisible();
  await page.getByLabel('First height').fill('41');
  await expect(page.getByRole('alert').last()).toContainText('from 1 to 40');
  await page.getByLabel('First height').fill('40');
  await page.getByLabel('Characters per foot').fill('10');
  await page.getByLabel('Peak character').fill('<');
  await page.getByLabel('Path character').fill('&');
  const { text } = await download(page, 'Download diagram');
  expect(text === `${drawHorizontalDiagram(40, 10, '<', '&').text}\n`).toBe(true);

  await page.getByLabel('First height').fill('2');
  await button(page, 'Vertical').click();
  await expect(page).toHaveURL(/diagram=vertical/);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByText('62 peak and path characters')).toBeVisible();
  await button(page, 'Copy diagram').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    drawVerticalDiagram(2, 10, '<', '&').text,
  );
});

test('emoji as marks stay above the axis', async ({ page }) => {
  await page.goto('/ball/?peak=🏀&path=🔸');
  const diagram = page.getByRole('img', { name: 'The horizontal diagram' });
  await expect(diagram).toContainText('🏀');
  const overrun = await diagram.evaluate((pre) => {
    const text = document.createRange();
    text.selectNodeContents(pre);
    const lines = [...text.getClientRects()];
    return Math.max(...lines.map(({ right }) => right)) - lines.at(-1).right;
  });
  expect(overrun).toBe(0);
});
