import { button, expect, heading, test } from './fixtures.ts';
import { expectSteps, practise, tap } from './labyrinth.ts';

// Level 1 of "abc" starts at the left end of a corridor eight steps long, with a side passage at six.
test.beforeEach(({ page }) => practise(page, 1, 'abc'));

const isTaken = (page, init, selector = 'body') =>
  page
    .locator(selector)
    .evaluate(
      (target, event) =>
        !target.dispatchEvent(
          new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...event }),
        ),
      init,
    );

test('a held key glides to the wall, and pushing against it is no step', async ({ page }) => {
  await page.keyboard.down('ArrowRight');
  await expectSteps(page, 8);
  await page.keyboard.up('ArrowRight');
  await tap(page, 'RUL');
  await expectSteps(page, 9);
});

test('a turn pressed early is kept', async ({ page }) => {
  await Promise.all([
    page.keyboard.down('ArrowRight'),
    page.keyboard.down('ArrowDown'),
    page.keyboard.up('ArrowDown'),
  ]);
  await expect(page.locator('.board .trail')).toHaveAttribute('d', 'M1 1L7 1L7 3');
});

test('Run to junction takes a corridor in one press', async ({ page }) => {
  await button(page, 'Run to junction').click();
  await tap(page, 'R');
  await expectSteps(page, 6);
});

test('WASD goes by position, as on AZERTY and Dvorak', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await Promise.all(
    ['keyDown', 'keyUp'].map((type) =>
      session.send('Input.dispatchKeyEvent', { type, code: 'KeyD', key: 'e' }),
    ),
  );
  await tap(page, 'RLLD', { R: 'KeyD', L: 'KeyA', D: 'KeyS' });
  await expectSteps(page, 5);
});

test('arrows are taken only in play, and never with a modifier or from a field', async ({
  page,
}) => {
  const up = { key: 'ArrowUp' };
  expect(await isTaken(page, up)).toBe(true);
  for (const modifier of ['ctrlKey', 'altKey', 'metaKey'])
    expect(await isTaken(page, { ...up, [modifier]: true })).toBe(false);
  await button(page, 'File').click();
  await button(page, 'Practice').click();
  expect(await isTaken(page, up, 'input[type=text]')).toBe(false);
  await page.keyboard.press('Escape');
  await button(page, 'End game').click();
  await expect(heading(page, '0 points')).toBeVisible();
  expect(await isTaken(page, up)).toBe(false);
});

test('the letter keys can be switched off, and the arrows go on working', async ({ page }) => {
  await button(page, 'Options').click();
  await button(page, 'Settings').click();
  await page.getByLabel('Letter keys').uncheck();
  await page.keyboard.press('Escape');
  await tap(page, 'D', { D: 'KeyS' });
  await tap(page, 'RR');
  await expectSteps(page, 2);
});
