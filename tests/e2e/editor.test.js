import assert from 'node:assert/strict';
import { browserTest, PHONE, until } from './harness/index.js';
import { press, whileLagging } from './harness/page.js';
import { isOnTop, openScreen } from './harness/screens.js';

async function put(screen, brush, points) {
  await screen.getByRole('radiogroup').getByRole('radio', { name: brush }).check();
  for (const point of points.split(' ')) await screen.locator(`[data-point=${point}]`).click();
}

browserTest('a position is set up stone by stone, explained while impossible, and played', async ({ open }) => {
  const game = await open('#moves=d6');
  const screen = await openScreen(game, 'editor');
  const [text, verdict] = [screen.getByRole('textbox'), screen.getByRole('status')];
  const play = screen.getByRole('button', { name: 'Play from here' });
  assert.equal(await text.inputValue(), await game.position());

  await screen.getByRole('button', { name: 'Clear all' }).click();
  await put(screen, 'White', 'a7 d7 c3 e3');
  await put(screen, 'Erase', 'e3');
  await put(screen, 'Black', 'b4 f4');
  await verdict.getByText('Black has too few stones (2)').waitFor();
  assert.ok(await play.isDisabled());

  await screen.getByRole('button', { name: 'Black: one stone more in hand' }).click();
  await play.click();
  await game.waitForPosition('WW./.../.../.B..B./W../.../... w 0 1');
  await game.play('c3-g7xb4');
  assert.equal(await game.result(), '1-0 two-stones');
});

browserTest('no edit is lost while the page lags behind', async ({ open }) => {
  const game = await open('#moves=d6');
  const screen = await openScreen(game, 'editor');
  await whileLagging(game, async () => {
    await screen.locator('[data-point=a7]').click();
    for (const side of ['White', 'Black', 'Black']) await press(game, `${side}: one stone fewer in hand`);
    await screen.getByRole('group', { name: 'To move' }).getByRole('radio', { name: 'White' }).click();
    await press(game, 'Play from here');
  });
  await screen.waitFor({ state: 'detached' });
  await game.waitForPosition('W../.W./.../....../.../.../... w 6 7');
});

browserTest('resetting the board keeps the game just chosen, though the page lags behind', async ({ open }) => {
  for (const [button, hands] of [['Start of game', '3 3'], ['Clear all', '0 0']]) {
    const game = await open('#moves=d6');
    const screen = await openScreen(game, 'editor');
    await whileLagging(game, async () => {
      await screen.getByRole('radio', { name: 'Three' }).click();
      await press(game, button);
    });
    const empty = `.../.../... w ${hands}`;
    await until(async () => (await screen.getByRole('textbox').inputValue()) === empty, empty);
  }
});

browserTest('any variant can be typed in, and played against the computer', async ({ open }) => {
  const game = await open();
  const screen = await openScreen(game, 'editor');
  await screen.getByRole('radio', { name: 'Three' }).check();
  await screen.getByRole('switch', { name: 'Diagonals' }).check();
  for (const [position, cause] of [
    ['W../... w 2 3', /has 3 ranks, but the position has 2/],
    ['WW./.W./... b 1 3', /White has 4 stones/],
    ['W../.W./..W w 0 3', /would have ended a turn earlier/],
    ['W../.W./..W b 0 3', /already over/],
    ['w../.b./... b 2 2', /You play Black/],
  ]) {
    await screen.getByRole('textbox').fill(position);
    await screen.getByRole('status').getByText(cause).waitFor();
  }
  await screen.getByRole('combobox', { name: 'Opponent' }).selectOption({ index: 1 });
  await screen.getByRole('button', { name: 'Play from here' }).click();
  await game.waitForPosition('W../.B./... b 2 2');
  await game.click('c1');
  await until(async () => (await game.position()).endsWith('b 1 1'));
});

browserTest('Back closes one screen at a time, and keeps the game and its address', async ({ open }) => {
  const game = await open('#moves=d6');
  const address = game.page.url();
  const editor = await openScreen(game, 'editor');
  await put(editor, 'Black', 'a1');
  await editor.getByRole('button', { name: 'Analyse' }).click();
  const screens = game.page.locator('dialog.screen');
  await until(async () => (await screens.count()) === 3);
  await game.page.goBack();
  await isOnTop(game, 'editor');
  assert.match(await screens.last().getByRole('textbox').inputValue(), /\/B\.\. b 8 8$/);
  for (const below of ['setup', 'new-game', null]) {
    await game.page.goBack();
    await isOnTop(game, below);
  }
  assert.equal(game.page.url(), address);
  await game.play('f4');
  assert.equal(await game.position(), '.../.W./.../....B./.../.../... w 8 8');
});

browserTest('the editor works by keyboard, and has no axe violations', async ({ open }) => {
  for (const [lang, colorScheme] of [['en', 'light'], ['tr', 'dark']]) {
    const game = await open(`#lang=${lang}`, { viewport: PHONE, colorScheme });
    const screen = await openScreen(game, 'editor');
    await game.page.keyboard.press('Tab');
    await screen.locator('[data-point=a7]:focus').press('ArrowRight');
    await screen.locator('[data-point=d7]:focus').press('Space');
    await until(async () => (await screen.getByRole('textbox').inputValue()) === '.W./.../.../....../.../.../... w 8 9');
    assert.ok((await screen.locator('[data-point=d6]').boundingBox()).width >= 44);
    await game.axe('the editor');
  }
});

browserTest('a link that is opened over a screen closes it, and opens its game or puzzle', async ({ open, server }) => {
  // The screen stays as it opens, whatever the puzzles hold.
  server.intercept(/puzzles/, () => new Promise(() => {}));
  const game = await open('#moves=d6');
  const editor = await openScreen(game, 'editor');
  await game.page.evaluate(() => (location.hash = 'moves=a7,g1'));
  await editor.waitFor({ state: 'detached' });
  await game.waitForPosition('W../.../.../....../.../.../..B w 8 8');

  await openScreen(game, 'editor');
  await game.page.evaluate(() => (location.hash = 'puzzle=1'));
  const puzzles = game.page.getByRole('dialog', { name: 'Puzzles' });
  await puzzles.waitFor();
  await game.page.goBack();
  await puzzles.waitFor({ state: 'detached' });
});

browserTest('a turn that the computer plays behind a screen is not undone by Back', async ({ open, server }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  server.intercept(/worker.*wasm/, (body) => held.then(() => body));
  const game = await open('#moves=d6&black=1');
  const editor = await openScreen(game, 'editor');
  release();
  await until(() => /moves=d6,/.test(game.page.url()));
  const [address, position] = [game.page.url().replace('&screen=editor', ''), await game.position()];
  const screens = game.page.locator('dialog.screen');
  await editor.getByRole('button', { name: 'Analyse' }).click();
  await until(async () => (await screens.count()) === 3);
  for (const below of ['editor', 'setup', 'new-game', null]) {
    await game.page.goBack();
    await isOnTop(game, below);
  }
  await until(() => game.page.url() === address);
  assert.equal(await game.position(), position);
});
