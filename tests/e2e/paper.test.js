import assert from 'node:assert/strict';
import { browserTest, until } from './harness/index.js';
import { openScreen } from './harness/screens.js';

/** The number of pages on A4 and on Letter. */
async function pages({ page }) {
  const counts = [];
  for (const format of ['A4', 'Letter']) counts.push((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length);
  return counts;
}

browserTest('each board prints on one page, with its stones', async ({ open }) => {
  const game = await open('', { colorScheme: 'dark' });
  const paper = await openScreen(game, 'print');
  for (const [name, stones] of [['Three', 3], ['Six', 6], ['Nine', 9], ['Twelve', 12], ['Lasker', 10]]) {
    await paper.getByRole('radio', { name }).check();
    await until(async () => (await paper.locator('.cut-outs circle').count()) === 2 * stones, `the stones of ${name}`);
    assert.deepEqual(await pages(game), [1, 1], name);
  }
});

browserTest('puzzles print six to a page, and their answers on another', async ({ open }) => {
  const game = await open();
  const paper = await openScreen(game, 'print');
  await paper.getByRole('radio', { name: 'Puzzles' }).check();
  await paper.getByRole('textbox').fill('1, 1110-1115, 1116');
  await paper.locator('.paper-answers p', { hasText: /^1116 / }).waitFor();
  assert.deepEqual(await pages(game), [3, 3]);
  assert.match(await paper.locator('.paper-answers p').first().textContent(), /^1 1…\se5-d6 +2\.\sc5-b6 +2…\s\w\d-\w\dx\w\d$/);
  await game.axe();
  await paper.getByRole('textbox').fill('1, 9999');
  await paper.getByRole('alert').getByText('9999').waitFor();
});

browserTest('the booklet prints whole, and a game with its comments and diagrams', async ({ open }) => {
  const game = await open();
  const importing = await openScreen(game, 'import');
  await importing.getByRole('textbox').fill('1. d6 {A <b>crossing} f4 (1... d2 2. b4) 2. d2?! b4 *');
  await importing.getByRole('button', { name: 'Open the game' }).click();
  await importing.waitFor({ state: 'detached' });
  const paper = await openScreen(game, 'print');
  await paper.getByRole('radio', { name: 'This game' }).check();
  assert.match(await paper.locator('.paper-game').textContent(), /A <b>crossing.*\[1… d2 2\. b4 \].*d2\?!/);
  assert.deepEqual([await paper.locator('figure').count(), await pages(game)], [3, [1, 1]]);
  await game.axe();
  await paper.getByRole('radio', { name: 'Rules' }).check();
  await paper.locator('.paper-game').waitFor({ state: 'detached' });
  assert.ok((await pages(game)).every((count) => count >= 5));
  assert.ok((await paper.locator('.figure-steps').first().locator('.board:visible').count()) > 1);
});
