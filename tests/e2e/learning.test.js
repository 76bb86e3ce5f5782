import assert from 'node:assert/strict';
import { browserTest, PHONE, until } from './harness/index.js';
import { openScreen } from './harness/screens.js';

/** The taps of each lesson. A bar marks the wait for Black's answer. */
const LESSONS = ['d6', 'g7 b4', 'f2', 'f6 c4', 'd6 d5', 'd7 d6 | d6 d7 e5', 'd2 d1', 'a1 e5 f4'];
const focused = (game) => game.page.locator(':focus');

browserTest('the tutorial leads from nothing to a first game, without scrolling on a phone', async ({ open }) => {
  const game = await open('#variant=six&moves=a5&lang=tr', { viewport: PHONE });
  const screen = await openScreen(game, 'tutorial');
  for (const taps of LESSONS) {
    assert.ok(await screen.evaluate((dialog) => dialog.scrollHeight <= dialog.clientHeight), taps);
    for (const tap of taps.split(' ')) {
      if (tap === '|') await screen.getByText('geri getir').waitFor();
      else await screen.locator(`[data-point=${tap}]`).click();
    }
    await screen.locator('.primary').click();
  }
  await game.waitForPosition('.../.../.../....../.../.../... w 9 9');
  await game.click('d6');
  await until(async () => (await game.position()).endsWith('w 8 8'));
});

browserTest('the tutorial works by keyboard, and a miss is answered with a hint', async ({ open }) => {
  const game = await open();
  const screen = await openScreen(game, 'tutorial');
  const press = async (...keys) => {
    for (const key of keys) await game.page.keyboard.press(key);
  };
  await screen.locator('[data-point=a7]:focus').waitFor();
  await press('Enter');
  assert.equal(await focused(game).innerText(), 'Next');
  await press('Enter', 'ArrowDown', 'Enter');
  assert.match(await screen.getByRole('status').textContent(), /Not quite.*Try g7\./);
  await press('ArrowUp', 'ArrowRight', 'ArrowRight', 'Enter');
  assert.match(await screen.getByRole('status').textContent(), /A mill!/);
});

browserTest('the booklet turns to a chapter, and plays its diagrams', async ({ open }) => {
  const game = await open('#moves=d6');
  const screen = await openScreen(game, 'booklet');
  await screen.getByRole('button', { name: 'Using a mill again' }).click();
  assert.equal(await focused(game).innerText(), 'Using a mill again');
  const figure = screen.getByRole('figure', { name: /runs between d7 and d6/ });
  await figure.getByRole('button', { name: 'Play d7-d6xe4' }).click();
  await figure.getByRole('img', { name: 'White: a7, g7, b6, d6, f6. Black: c3, d2, f2, a1, g1.' }).waitFor();
  assert.equal(await screen.locator('[data-point], [data-position], [data-result]').count(), 0);
  assert.match(game.page.url(), /moves=d6/);
});

browserTest('the booklet and the tutorial fit a phone, and have no axe violations', async ({ open }) => {
  for (const [lang, colorScheme] of [['en', 'light'], ['tr', 'dark']]) {
    const game = await open(`#lang=${lang}`, { viewport: PHONE, colorScheme });
    const booklet = await openScreen(game, 'booklet');
    assert.ok(await booklet.evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));
    await game.axe('the booklet');
    await booklet.locator('.primary').click();
    await game.page.locator('.tutorial [data-point=d6]').click();
    await game.axe('the tutorial');
  }
});
