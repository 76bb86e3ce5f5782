// The analysis board, the review and the puzzles.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { browserTest, DIST, PHONE, until } from './harness/index.js';
import { waitUntilKept } from './harness/offline.js';
import { closeScreen, openScreen } from './harness/screens.js';

/** Both sides fly, and White must block f2. */
const THREATENED = '#position=W.B/..W/W../....../.../BB./..._w_0_0';
const LOST = `${THREATENED}&moves=a7-a4,g7-f2xa4`;

const PUZZLES = readFileSync(path.join(DIST, 'data/puzzles.tsv'), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t'))
  .map(([number, , , position, value, lines]) => ({
    number,
    position,
    value,
    lines: lines.split(',').map((line) => line.split(' ')),
  }));
const PLACING_SAVE = PUZZLES.find(
  ({ value, position, lines }) => value === 'draw' && / [2-9] [2-9]$/.test(position) && lines[0][0].length === 2,
);

const point = (dialog, name) => dialog.locator(`[data-point="${name}"]`);
const button = (dialog, name) => dialog.getByRole('button', { name });
const says = (dialog, text) => dialog.locator('.coach-verdict', { hasText: text }).waitFor();

async function play(dialog, turn) {
  for (const name of turn.split(/[-x]/)) await point(dialog, name).click();
}

/** Keyboard only. */
async function press(...controls) {
  for (const control of controls) await control.press('Enter');
}

async function openPuzzle(open, link, options) {
  const game = await open(`#puzzle=${link}`, options);
  return { game, dialog: game.page.locator('dialog.screen[open]') };
}

async function assertFits(dialog) {
  assert.ok(await dialog.evaluate((element) => element.scrollWidth <= element.clientWidth), 'scrolls sideways');
}

browserTest('analysis marks the best turn and the worse ones, and side lines leave the game alone', async ({ open }) => {
  const game = await open('#moves=d6,f4', { viewport: PHONE });
  const before = await game.position();
  const dialog = await openScreen(game, 'analysis');
  const marked = () => dialog.locator('.board .badge').evaluateAll((all) => all.map((badge) => badge.getAttribute('class')).sort());
  await says(dialog, 'A draw with best play Exact');
  await until(async () => `${await marked()}` === 'badge draw exact,badge loss exact,badge loss exact');
  assert.equal(await dialog.locator('[data-point][aria-label$=Draws]').count(), 20);
  assert.match(await point(dialog, 'd7').getAttribute('aria-label'), /Loses$/);
  assert.match(await point(dialog, 'd2').getAttribute('aria-label'), /Draws$/);

  await press(point(dialog, 'd2'), point(dialog, 'b4'));
  await dialog.locator('.study-tree [aria-current]', { hasText: 'b4' }).waitFor();
  await until(async () => (await marked()).length === 5);
  await game.axe('analysis with a side line');
  await assertFits(dialog);
  await press(button(dialog, 'Previous move'), button(dialog, 'Previous move'));
  await until(async () => /empty/.test(await point(dialog, 'd2').getAttribute('aria-label')));
  await button(dialog.locator('.study-tree'), 'b4').waitFor();
  await closeScreen(dialog);
  assert.equal(await game.position(), before);
});

browserTest('analysis without its tables says so and calls nothing exact', async ({ open, server, allowErrors }) => {
  allowErrors(/404/);
  server.intercept(/^data\//, () => 404);
  const dialog = await openScreen(await open('#moves=d6,f4'), 'analysis');
  await dialog.getByRole('alert').getByText('could not be downloaded').waitFor();
  assert.equal(await dialog.locator('.board .badge.estimate').count(), 1);
  assert.equal(await dialog.locator('.board .exact, .coach-verdict .exact, .coach-lines .exact').count(), 0);
});

browserTest('a review shows the deciding turn and why, and lets it be tried again', async ({ open }) => {
  const game = await open(LOST, { viewport: PHONE });
  const dialog = await openScreen(game, 'review');
  await says(dialog, 'Move 1 decided the game · White Blunder');
  await says(dialog, 'a7-a4 lets the opponent close a mill (b2, d2, f2) and loses at once.');
  await says(dialog, /Better: ..-f2 blocks a mill/);
  await game.axe('a review');
  await assertFits(dialog);

  await dialog.getByRole('slider').press('ArrowRight');
  await says(dialog, 'g7-f2xa4 wins the game at once.');
  await press(button(dialog, 'The deciding move'), button(dialog, 'Try again from here'));
  await game.waitForPosition('W.B/..W/W../....../.../BB./... w 0 0');
});

browserTest('a review starts another try from the position that it shows', async ({ open }) => {
  for (const [turn, position] of [
    ['1. a1', '.../.../W.. b 2 3'],
    // The turn that ends the game is shown before it is made.
    ['3. c1', '.../BB./WW. w 1 1'],
  ]) {
    const game = await open('#variant=three&moves=a1,a2,b1,b2,c1');
    const dialog = await openScreen(game, 'review');
    await dialog.locator('.coach-summary').waitFor();
    await button(dialog, turn).click();
    await until(async () => (await dialog.locator('[data-point][aria-label*=empty]').count()) === position.split('.').length - 1);
    await press(button(dialog, 'Try again from here'));
    await game.waitForPosition(position);
  }
});

browserTest("a review's summary follows how the game ended", async ({ open }) => {
  // Black's second turn loses.
  const game = await open('#variant=three&moves=a1,a2,b1,b2');
  let dialog = await openScreen(game, 'review');
  await dialog.locator('.coach-ending', { hasText: 'The game is not over' }).waitFor();
  await button(dialog, 'The turning point so far: 2… b2').waitFor();
  assert.doesNotMatch(await dialog.textContent(), /decid/);

  dialog = await openScreen(await open('#variant=three&moves=a1,a2,b1,b2&end=white-resigned'), 'review');
  const ending = /Black wins.*White resigned.*White wins in one move Exact.*The resignation decided this game/;
  await dialog.locator('.coach-ending', { hasText: ending }).waitFor();
  assert.doesNotMatch(await dialog.textContent(), /deciding move|decided the game/);
});

browserTest('analysis and review show the coordinates that the main board hides', async ({ open }) => {
  const game = await open(LOST);
  const settings = await openScreen(game, 'settings');
  await settings.getByRole('switch', { name: 'Coordinates' }).uncheck();
  await closeScreen(settings);
  await until(async () => (await game.board.locator('text:visible').count()) === 0, 'no coordinates');
  for (const screen of ['analysis', 'review']) {
    const dialog = await openScreen(game, screen);
    await dialog.locator('.board text:visible', { hasText: 'g' }).first().waitFor();
    await closeScreen(dialog);
  }
});

browserTest('one worker serves Analysis and Review in turn, and keeps its tables', async ({ open, server }) => {
  const game = await open(LOST);
  let workers = 0;
  game.page.on('worker', () => (workers += 1));
  for (const name of ['review', 'analysis', 'review']) {
    const dialog = await openScreen(game, name);
    if (name === 'analysis') await button(dialog, 'Previous move').click();
    await says(dialog, 'Exact');
    await dialog.locator('[data-thinking]').waitFor({ state: 'detached' });
    await closeScreen(dialog);
  }
  const tables = server.requests.map(({ file }) => file).filter((file) => file.startsWith('data/tables/'));
  assert.ok(tables.length > 0);
  assert.deepEqual([workers, tables], [1, [...new Set(tables)]]);
});

browserTest('a review says when the engine fails, and can be retried', async ({ open, server, allowErrors }) => {
  allowErrors(/404|worker|wasm|WebAssembly/i);
  const restore = server.intercept(/worker.*wasm/, () => 404);
  const dialog = await openScreen(await open(`${LOST}&lang=tr`), 'review');
  const alert = dialog.getByRole('alert');
  await alert.getByText('Motor başlatılamadı').waitFor();
  restore();
  await alert.getByRole('button').click();
  await says(dialog, 'Oyunu 1. hamle belirledi · Beyaz Vahim hata');
});

browserTest('a puzzle refutes a wrong turn, hints in two steps and keeps its progress', async ({ open }) => {
  const { game, dialog } = await openPuzzle(open, PLACING_SAVE.number, { viewport: PHONE });
  const save = PLACING_SAVE.lines[0][0];
  await says(dialog, 'to play and save the game');
  await press(dialog.locator(`.point.open:not([data-point="${save}"])`).first());
  await says(dialog, /lets the opponent .* and loses/);
  await game.axe('a wrong turn');
  await button(dialog, 'Show why').waitFor();

  await press(button(dialog, 'Try again'), button(dialog, 'Hint'));
  await says(dialog, 'Look for a move that');
  assert.equal(await dialog.locator('.arrow-ring').count(), 0);
  await press(button(dialog, 'Show the move'));
  await dialog.locator('.arrow-ring').waitFor({ state: 'attached' });
  await press(point(dialog, save));
  await says(dialog, `Solved! ${save} `);
  await assertFits(dialog);

  await game.reload();
  await dialog.getByText('Choose a puzzle').click();
  await button(dialog, /^Easy 1 \//).waitFor();
  await press(button(dialog, 'Next puzzle'));
  await until(() => game.page.url().endsWith(`#puzzle=${Number(PLACING_SAVE.number) + 1}`));
});

browserTest('a puzzle accepts any later turn that is as good', async ({ open }) => {
  const { number, lines } = PUZZLES.find(({ value, lines }) => value === 'win 5' && lines.length > 1);
  const [first, answer, second, lastAnswer] = lines[1];
  const { dialog } = await openPuzzle(open, number);
  await says(dialog, 'win in 3 moves');
  await play(dialog, first);
  await says(dialog, `answered ${answer}`);
  await play(dialog, second);
  await says(dialog, `answered ${lastAnswer}`);
  await press(button(dialog, 'Hint'), button(dialog, 'Show the move'));
  await says(dialog, /[a-g]\d wins the game at once/);
  await play(dialog, (await dialog.locator('.coach-verdict p').innerText()).split(' ')[0]);
  await says(dialog, 'Solved!');
});

browserTest('an unknown puzzle and a failed download get clear messages', async ({ open, server, allowErrors }) => {
  allowErrors(/404/);
  let reply = () => 404;
  server.intercept(/puzzles\.tsv/, (body) => reply(body));
  const { game, dialog } = await openPuzzle(open, '99999');
  await dialog.getByText('could not be downloaded').waitFor();
  reply = (body) => body.subarray(0, 5000);
  await button(dialog, 'Try again').click();
  await dialog.getByText('cut off or damaged').waitFor();
  reply = (body) => body;
  await button(dialog, 'Try again').click();
  await dialog.getByText('There is no puzzle “99999”').waitFor();
  await game.axe('an unknown puzzle');
  await dialog.getByLabel('Number').fill('7');
  await dialog.getByLabel('Number').press('Enter');
  await dialog.locator('[data-puzzle="7"]').waitFor();

  await game.page.goto(`${server.url}#puzzle=8`);
  await dialog.locator('[data-puzzle="8"]').waitFor();
});

browserTest('puzzles work offline once they have been opened', async ({ open, server, allowErrors }) => {
  allowErrors(/ERR_|Failed to fetch/);
  const game = await open('', { serviceWorkers: 'allow' });
  await waitUntilKept(game);
  const puzzle = (await openScreen(game, 'puzzles')).locator('[data-puzzle="1116"]');
  await puzzle.waitFor();
  await server.stop();
  await game.reload();
  await puzzle.waitFor();
});
