// Reload, Back and Forward bring the same screens back, as they were.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { DIST, browserTest, until } from './harness/index.js';
import { turns } from './harness/page.js';
import { closeScreen, openScreen } from './harness/screens.js';

const screens = ({ page }) => page.locator('dialog.screen');
const count = (game, number) => until(async () => (await screens(game).count()) === number, `${number} screens`);

browserTest("a reload keeps the editor's position, and the analysis over it", async ({ open }) => {
  const game = await open('#moves=d6&screen=editor');
  const editor = screens(game);
  await editor.locator('[data-point=a1]').click();
  const position = await editor.getByRole('textbox').inputValue();
  await editor.getByRole('button', { name: 'Analyse' }).click();
  await count(game, 2);
  await game.reload();
  await count(game, 2);
  await game.page.goBack();
  await count(game, 1);
  assert.equal(await screens(game).getByRole('textbox').inputValue(), position);
  await closeScreen(screens(game));
  assert.deepEqual(await turns(game), ['d6']);
  await game.page.goForward();
  assert.equal(await screens(game).getByRole('textbox').inputValue(), position);
});

browserTest('a reload keeps the tutorial at its step', async ({ open }) => {
  const game = await open();
  const tutorial = await openScreen(game, 'tutorial');
  await tutorial.locator('[data-point=d6]').click();
  await tutorial.getByRole('button', { name: 'Next' }).click();
  await tutorial.getByRole('img', { name: /^Step 2/ }).waitFor();
  await game.reload();
  await tutorial.getByRole('img', { name: /^Step 2/ }).waitFor();
});

browserTest('a puzzle keeps its address under Analyse, Back and a reload', async ({ open }) => {
  const rows = readFileSync(`${DIST}/data/puzzles.tsv`, 'utf8').split('\n').map((row) => row.split('\t'));
  const [number, , , , , turn] = rows.find((row) => row[4] === 'draw' && /^[a-g]\d$/.test(row[5]));
  const game = await open('#puzzle=1');
  await screens(game).getByText('Choose a puzzle').click();
  await screens(game).getByLabel('Number').fill(number);
  await screens(game).getByLabel('Number').press('Enter');
  const puzzle = screens(game).locator(`[data-puzzle="${number}"]`);
  await puzzle.waitFor();
  await screens(game).locator(`[data-point=${turn}]`).click();
  await screens(game).getByRole('button', { name: 'Analyse' }).click();
  await count(game, 2);
  assert.ok(game.page.url().endsWith(`#puzzle=${number}`));
  await game.page.goBack();
  await count(game, 1);
  assert.ok(game.page.url().endsWith(`#puzzle=${number}`));
  await game.reload();
  await puzzle.waitFor();
  assert.ok(game.page.url().endsWith(`#puzzle=${number}`));
  await closeScreen(screens(game));
  await until(() => !game.page.url().includes('puzzle'));
});
