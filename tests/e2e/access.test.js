import assert from 'node:assert/strict';
import { shortest } from './harness/history.js';
import { DESKTOP, FONTS, PHONE, PHONE_SIDEWAYS, TABLET, inEachFont, until } from './harness/index.js';
import { alwaysLagging, says, whileLagging } from './harness/page.js';
import { closeScreen, openScreen } from './harness/screens.js';

/** Runs a test in each font, and in the second on a page that lags. */
function accessTest(name, body) {
  const lagging = ({ open }) => body({ open: (link, options = {}) => open(link, { ...options, init: [options.init ?? [], alwaysLagging].flat() }) });
  inEachFont(name, body, FONTS.slice(0, 1));
  inEachFont(`${name}, lagging`, lagging, FONTS.slice(1));
}

const focused = ({ page }) => page.evaluate(() => document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent);

accessTest('a whole game is played with Tab, the arrows and Enter, and each turn is announced', async ({ open }) => {
  const game = await open('#variant=three');
  const keys = async (...names) => {
    for (const name of names) await game.page.keyboard.press(name);
  };
  await keys('Tab', 'Tab', 'Tab', 'Tab');
  assert.equal(await focused(game), 'a3, empty');
  await keys('Enter', 'ArrowDown', 'Space');
  await says(game, 'Black placed');
  assert.equal(await focused(game), 'a2, black stone');
  assert.match(await game.page.getByRole('status').textContent(), /^Black placed a stone on a2\. White's turn/);
  await keys('ArrowRight', 'ArrowUp', 'Enter', 'ArrowDown', 'Enter', 'ArrowRight', 'ArrowUp', 'Enter');
  assert.equal(await game.waitForEnd(), '1-0 mill');
  assert.equal(await game.page.getByRole('group', { name: 'Board' }).getByRole('button').count(), 9);
  await keys('Control+z');
  await says(game, "White's turn");
  await keys('Control+y');
  await says(game, 'White wins');
  await keys('Tab', 'Enter');
  await says(game, 'Place a stone');
  await until(async () => (await focused(game)) === 'c3, empty', 'the focus to outlive its button');
});

accessTest('a whole game is typed, even on a small screen', async ({ open }) => {
  const record = shortest('0-1', 'two-stones');
  const game = await open('#variant=nine', { viewport: PHONE });
  await game.page.locator('.moves input').waitFor({ state: 'attached' });
  await game.page.keyboard.type('d4\n');
  await says(game, 'That point is not on the board');
  for (const turn of record.turns) {
    await game.page.keyboard.insertText(turn);
    await game.page.keyboard.press('Enter');
  }
  assert.deepEqual([await game.waitForEnd(), await game.position()], ['0-1 two-stones', record.position]);
});

accessTest('the field takes the first letter and the focus before the page draws again', async ({ open }) => {
  const { page } = await open('#variant=nine', { viewport: PHONE });
  const field = page.locator('.moves input');
  const atOnce = await field.evaluate((field) => {
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'd', bubbles: true }));
    return [field.value, document.activeElement === field];
  });
  assert.deepEqual(atOnce, ['d', true]);
  await page.getByRole('button', { name: 'Moves', expanded: true }).click();
  await field.waitFor({ state: 'hidden' });
});

accessTest('the page fits every screen whole, with points of 44 px or more', async ({ open }) => {
  const game = await open('#variant=twelve&moves=d6&end=agreed&lang=tr');
  for (const viewport of [PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP]) {
    await game.page.setViewportSize(viewport);
    const { smallest, ...page } = await game.page.evaluate(() => {
      const boxes = [...document.querySelectorAll('[data-point]')].map((point) => point.getBoundingClientRect());
      const { scrollWidth: width, scrollHeight: height } = document.documentElement;
      return { width, height, smallest: Math.min(...boxes.flatMap((box) => [box.width, box.height])) };
    });
    assert.deepEqual(page, viewport);
    assert.ok(smallest >= 44, `points of ${smallest} px`);
  }
});

accessTest('stone sets, coordinates, theme and sounds can be chosen, and are kept', async ({ open }) => {
  const countNotes = () => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes += 1;
      start.call(this, when);
    };
  };
  const game = await open('#variant=nine', { init: countNotes });
  const notes = () => game.page.evaluate(() => window.notes);
  const stones = (set) => game.board.locator(`.stone [href^="#${set}"]`).count();
  await game.play('d6');
  await until(notes);
  const settings = await openScreen(game, 'settings');
  for (const [name, set] of [['Coffee beans', 'coffee'], ['Cherry pits', 'cherry'], ['High contrast', 'plain']]) {
    await settings.getByRole('radio', { name }).check();
    await until(async () => (await stones(set)) === 1, name);
  }
  await settings.getByRole('radio', { name: 'Dark' }).check();
  await settings.getByRole('switch', { name: 'Coordinates' }).check();
  await settings.getByRole('switch', { name: 'Sounds' }).uncheck();
  await closeScreen(settings);
  await until(async () => (await focused(game)) === 'Menu');
  await game.reload();
  await game.play('f4');
  assert.deepEqual([await notes(), await stones('plain'), await game.board.locator('text').count()], [0, 2, 14]);
  assert.equal(await game.page.locator('html').getAttribute('data-theme'), 'dark');
  await game.axe('the plain set');
});

accessTest('no setting is lost while the page lags behind', async ({ open }) => {
  const game = await open('#moves=d6');
  const settings = await openScreen(game, 'settings');
  await whileLagging(game, async () => {
    for (const name of ['Dark', 'Coffee beans']) await settings.getByRole('radio', { name }).click();
  });
  await closeScreen(settings);
  await game.board.locator('.stone [href^="#coffee"]').waitFor();
  await game.page.locator('html[data-theme=dark]').waitFor();
});

accessTest('the focus outlives its button while the page lags, also when the computer moves first', async ({ open }) => {
  const game = await open('#variant=three&white=1&moves=a1,a2,b1,b2,c1');
  for (const name of ['Play again', 'Play from here']) {
    if (name === 'Play from here') await game.page.getByRole('button', { name: 'To the start' }).click();
    const button = game.page.getByRole('button', { name });
    await button.focus();
    await whileLagging(game, () => game.page.keyboard.press('Enter'));
    await button.waitFor({ state: 'detached' });
    await game.waitForTurn('b');
    await until(() => game.page.evaluate(() => document.activeElement !== document.body), `the focus after ${name}`);
  }
});

accessTest('the focus outlives the typing field, where Ctrl+Z undoes a turn', async ({ open }) => {
  const game = await open('#variant=three&moves=a1,a2,b1', { viewport: { width: 800, height: 560 } });
  await game.page.locator('.moves input').waitFor({ state: 'attached' });
  await game.page.keyboard.type('b2\n');
  await says(game, 'Black placed');
  await game.page.keyboard.press('Control+z');
  await says(game, "Black's turn");
  await game.page.keyboard.type('b2\nc1\n');
  await game.waitForEnd();
  await until(() => game.page.evaluate(() => document.activeElement.matches('[data-point]')));
});
