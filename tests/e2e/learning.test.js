import assert from 'node:assert/strict';
import { browserTest, PHONE, until } from './harness/index.js';
import { openScreen } from './harness/screens.js';

/** The taps of each lesson in a game without flying. A bar marks the wait for Black's answer. */
const LESSONS = ['d6', 'g7 b4', 'f2', 'f6 c4', 'd6 d5', 'd7 d6 | d6 d7 e5', 'd2 d1', 'e4 e5 f2'];

browserTest('the tutorial leads from nothing to a first game, without scrolling on a phone', async ({ open }) => {
  const game = await open('#variant=six&moves=a5&lang=tr', { viewport: PHONE });
  const screen = await openScreen(game, 'tutorial');
  for (const [index, taps] of LESSONS.entries()) {
    await screen.getByRole('img', { name: `Adım ${index + 1} / 8` }).waitFor();
    assert.ok(await screen.evaluate((dialog) => dialog.scrollHeight <= dialog.clientHeight), taps);
    for (const tap of taps.split(' ')) {
      if (tap === '|') await screen.getByText('geri getir').waitFor();
      else await screen.locator(`[data-point=${tap}]`).click();
    }
    await screen.locator('.primary').click();
  }
  await game.waitForPosition('.../.../..../.../... w 6 6');
  await game.click('a5');
  await until(async () => (await game.position()).endsWith('w 5 5'));
});

browserTest('the tutorial works by keyboard, and a miss is answered with a hint', async ({ open }) => {
  const game = await open();
  const screen = await openScreen(game, 'tutorial');
  const pressOn = (point, key) => screen.locator(`[data-point=${point}]:focus`).press(key);
  await pressOn('a7', 'Enter');
  await screen.locator('.primary:focus').press('Enter');
  await pressOn('a7', 'ArrowDown');
  await pressOn('a4', 'Enter');
  await screen.getByRole('status').filter({ hasText: /That makes no mill.*Try g7\./ }).waitFor();
  await pressOn('a4', 'ArrowUp');
  await pressOn('a7', 'ArrowRight');
  await pressOn('d7', 'ArrowRight');
  await pressOn('g7', 'Enter');
  await screen.getByRole('status').getByText('A mill!').waitFor();
});

browserTest('the booklet turns to a chapter, and plays its diagrams', async ({ open }) => {
  const game = await open('#moves=d6');
  const screen = await openScreen(game, 'rules');
  await screen.getByRole('button', { name: 'Using a mill again' }).click();
  assert.equal(await screen.locator('h3:focus').innerText(), 'Using a mill again');
  const figure = screen.getByRole('figure', { name: /runs between d7 and d6/ });
  await figure.getByRole('button', { name: 'Play d7-d6xe4' }).click();
  await figure.getByRole('img', { name: 'White: a7, g7, b6, d6, f6. Black: c3, d2, f2, a1, g1.' }).waitFor();
  assert.equal(await screen.locator('[data-point], [data-position], [data-result]').count(), 0);
  assert.match(game.page.url(), /moves=d6/);
});

browserTest('the booklet fits a phone, and leads to a tutorial that has no axe violations', async ({ open }) => {
  const game = await open('#lang=tr', { viewport: PHONE, colorScheme: 'dark' });
  const booklet = await openScreen(game, 'rules');
  assert.ok(await booklet.evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));
  await booklet.locator('.primary').click();
  await game.page.locator('.tutorial [data-point=d6]').click();
  await game.page.locator('.tutorial .primary').waitFor();
  await game.axe('a finished lesson');
});
