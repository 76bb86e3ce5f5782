// Every screen has an address: it opens by link, comes back after a reload, and closes on Back.
import assert from 'node:assert/strict';
import { browserTest, until } from './harness/index.js';
import { press, says, turns } from './harness/page.js';
import { isOnTop, openScreen, waitUntilAnswered } from './harness/screens.js';

const GROUPS = [
  ['menu', 'new-game', 'setup', 'people', 'opponents', 'settings', 'share', 'analysis', 'review', 'history'],
  ['import', 'editor', 'print', 'rules', 'tutorial', 'lessons', 'puzzles', 'mistakes', 'openings', 'learn', 'endings', 'class'],
];
const LOST = '#position=W.B/..W/W../....../.../BB./..._w_0_0&moves=a7-a4,g7-f2xa4';

const dialogs = ({ page }) => page.locator('dialog[open]');

async function assertBackOnBoard(game, server) {
  await game.page.goBack();
  await isOnTop(game, null);
  assert.equal(await dialogs(game).count(), 0);
  assert.ok(game.page.url().startsWith(server.url), 'Back left the site');
  assert.doesNotMatch(game.page.url(), /screen=|lesson=|puzzle=/);
}

for (const names of GROUPS) {
  browserTest(`a link opens its screen, a reload keeps it, and Back closes it: ${names.join(', ')}`, async ({ open, server }) => {
    const game = await open('about:blank', { wait: false });
    for (const name of names) {
      // Each is a new visit, which starts with the small program.
      await game.page.goto(`${server.url}?${name}#moves=d6,f4&screen=${name}`);
      await isOnTop(game, name);
      await game.reload();
      await isOnTop(game, name);
      assert.equal(await dialogs(game).count(), 1, name);
      await assertBackOnBoard(game, server);
      assert.deepEqual(await turns(game), ['d6', 'f4'], name);
    }
  });
}

browserTest('the menu is in the address, after the game, and Back closes it and stays on the site', async ({ open, server }) => {
  const game = await open('#moves=d6');
  await openScreen(game, 'menu');
  assert.match(game.page.url(), /moves=d6&.*&screen=menu$/);
  await assertBackOnBoard(game, server);
  await game.play('f4');
});

browserTest('a link opens a lesson by its number', async ({ open, server }) => {
  const game = await open('#lesson=3');
  await isOnTop(game, 'lessons');
  const words = await dialogs(game).innerText();
  await game.reload();
  await isOnTop(game, 'lessons');
  assert.deepEqual([await dialogs(game).innerText(), new URL(game.page.url()).hash], [words, '#lesson=3']);
  await assertBackOnBoard(game, server);

  const lessons = await openScreen(game, 'lessons');
  assert.notEqual(await lessons.innerText(), words);
  await lessons.locator('.unit').nth(2).click();
  await until(async () => game.page.url().endsWith('#lesson=3') && (await lessons.innerText()) === words);
});

browserTest('Practice comes back over Review after a reload', async ({ open, server }) => {
  const game = await open(LOST);
  await openScreen(game, 'review');
  await waitUntilAnswered(game.page, '.coach-summary');
  await press(game, 'Learn from my mistakes');
  await isOnTop(game, 'practice');
  await game.reload();
  await isOnTop(game, 'practice');
  assert.equal(await dialogs(game).count(), 2);
  const practice = game.page.getByRole('dialog', { name: 'Practice', exact: true });
  // A click reaches only the dialog that is really on top.
  for (const point of ['a7', 'f2']) await practice.locator(`[data-point=${point}]`).click();
  await practice.getByText('Right!').waitFor();
  await game.page.goBack();
  await isOnTop(game, 'review');
  await assertBackOnBoard(game, server);
});

browserTest('a link that names only a language or a screen gives the ordinary first game', async ({ open }) => {
  const names = ({ page }) => page.locator('.player-name b').allTextContents();
  const [plain, linked] = [await open('', { locale: 'de' }), await open('#lang=de')];
  assert.deepEqual([await linked.page.getAttribute('html', 'lang'), await names(linked)], ['de', await names(plain)]);
  await linked.play('d6');
  await linked.waitForTurn('w');
  assert.match(linked.page.url(), /&black=1(&|$)/);

  const game = await open('#screen=rules');
  await isOnTop(game, 'rules');
  await game.page.goBack();
  await says(game, 'Your turn');
  assert.ok((await names(game)).includes('Chick'));
});
