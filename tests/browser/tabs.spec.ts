import { button, expect, goBack, test } from './fixtures.ts';

async function secondTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}

async function startGuessing(page) {
  await page.goto('/guess/');
  await button(page, 'Play').click();
  await expect(page.getByText('Make your first guess')).toBeVisible();
}

test('Back brings the same page back alive, and it catches up with what it missed', async ({
  page,
}) => {
  await page.goto('/guess/');
  await expect(button(page, 'Play')).toBeEnabled();
  await page.evaluate(() => (window.isSamePage = true));
  await page.goto('/about/');
  await startGuessing(await secondTab(page, '/about/'));
  await goBack(page);
  await expect(page.getByText('Make your first guess')).toBeVisible();
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});
