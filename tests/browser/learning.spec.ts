import { readFileSync } from 'node:fs';
import { extractText } from 'unpdf';
import { untilPlayable } from './cells.ts';
import { button, expect, heading, PHONE, tapAfresh, test } from './fixtures.ts';
import { api, joinByLink } from './rooms.ts';

test('a teacher goes from the home page to 30 different sheets of the 7 times table', async ({
  page,
}) => {
  await page.goto('/');
  await page
    .getByRole('main')
    .getByRole('link', { name: /Learning mazes/ })
    .click();
  await button(page, '7').click();
  await expect(heading(page, 'The 7 times table')).toBeVisible();
  const saving = page.waitForEvent('download');
  await button(page, 'Print, with answers').click();
  const { text } = await extractText(new Uint8Array(readFileSync(await (await saving).path())));
  const sheets = text.filter((words) => words.includes('follow the right answer'));
  const questions = sheets.map((words) => words.match(/\d+ × \d+/g).join());
  expect(new Set(questions).size).toBe(30);
  expect(text.at(-1)).toContain('Answer 30');
});

test('a set of own questions names its bad row, is saved, and travels in its link', async ({
  page,
}) => {
  await page.goto('/learn/?kind=quiz&topic=own');
  const csv = 'Question,Answer\n<b>Peru</b>,Lima\nKenya\n"中国, ""China""",北京\nمصر,القاهرة\n';
  await page
    .getByLabel('Open CSV')
    .setInputFiles({ name: 'Capitals.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await expect(page.getByText('Row 3 is left out. It has no answer.')).toBeVisible();
  await expect(page.locator('figure text', { hasText: '<b>Peru</b>' }).first()).toBeVisible();
  await expect(page).toHaveURL(/questions=/);
  await page.reload();
  await expect(page.getByLabel('Questions', { exact: true })).toHaveValue(csv);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByText('3 questions in use.')).toBeVisible();
  await expect(button(page, 'Save on this device')).toBeVisible();
  await page.getByRole('link', { name: 'Play', exact: true }).last().click();
  await expect(page.locator('.board text', { hasText: '中国, "China"' }).first()).toBeVisible();
});

test('a set that is open in two tabs keeps what each typed, also through a hasty reload', async ({
  page,
  context,
}) => {
  const questionsOn = (tab) => tab.getByLabel('Questions', { exact: true });
  await page.goto('/learn/?kind=quiz&topic=own');
  await questionsOn(page).fill('a|1\nb|2');
  await expect(page).toHaveURL(/questions=/);
  const second = await context.newPage();
  await second.goto(page.url());
  await questionsOn(second).fill('a|1\nb|2\nc|3');
  await expect(questionsOn(page)).toHaveValue('a|1\nb|2\nc|3');
  await page.getByLabel('Title').fill('Mine');
  await page.reload();
  await expect(page.getByLabel('Title')).toHaveValue('Mine');
  await expect(questionsOn(page)).toHaveValue('a|1\nb|2\nc|3');
});

test("the report has the mistake of a pupil whom the round's end cuts off", async ({
  page,
  request,
}) => {
  const settings = { pace: 'anytime', scoring: 'care', mazes: ['?kind=quiz&tables=7'] };
  const { code, hostToken } = await api(request, 'POST', '', undefined, settings);
  await joinByLink(page, code, 'Ada');
  await button(page, 'Start level 1').click();
  const question = await page.locator('.question').innerText();
  const [one, other] = question.split(' × ');
  const ways = page.getByRole('group', { name: 'Ways on' }).locator('button:enabled');
  await ways
    .filter({ hasNotText: String(one * other) })
    .first()
    .click();
  await expect(page.getByRole('button', { name: /tried/ })).toBeVisible();
  await api(request, 'POST', `/${code}/rounds/1/end`, hostToken);
  await expect(page.getByText('The round ended while you were in level 1')).toBeVisible();
  const { mazes } = await api(request, 'GET', `/${code}/rounds/1/report`, hostToken);
  expect(mazes[0].missed).toMatchObject([{ question, players: 1 }]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a wrong answer is marked and spoken, and comes back to be practised', async ({ page }) => {
    await page.goto('/labyrinth/maze/?kind=quiz&tables=7&level=1&seed=abc');
    await untilPlayable(page);
    const ways = page.getByRole('group', { name: 'Ways on' });
    const asked = async () => {
      const question = await page.locator('.question').innerText();
      const [one, other] = question.split(' × ');
      return { question, answer: String(one * other) };
    };
    const first = await asked();

    const wrong = await ways
      .locator('button:enabled bdi')
      .filter({ hasNotText: first.answer })
      .first()
      .innerText();
    await tapAfresh(ways.getByRole('button', { name: new RegExp(`^${wrong},`) }));
    await expect(page.getByTestId('guide')).toContainText(
      `Not quite. Try again. ${first.question}.`,
    );
    await page.reload();
    await expect(ways.getByRole('button', { name: /tried/ })).toContainText(wrong);

    for (let steps = 1; steps <= 3; steps++) {
      await expect(page.getByTestId('steps')).toHaveText(String(steps));
      await tapAfresh(
        ways.getByRole('button', { name: new RegExp(`^${(await asked()).answer},`) }),
      );
    }
    await expect(page.getByRole('region', { name: 'To practise' })).toContainText(
      `${first.question}: ${first.answer} (you chose ${wrong})`,
    );
    await tapAfresh(page.getByRole('link', { name: 'Practise just these' }));
    await expect(page).toHaveURL(/topic=own/);
    await expect(page.locator('.question')).toHaveText(first.question);
  });
});
