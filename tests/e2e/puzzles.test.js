// The puzzles' days and progress: time zones, midnight, a second tab and what an older release stored.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { DIST, PHONE, browserTest, until } from './harness/index.js';
import { closeAll, isOnTop, openScreen } from './harness/screens.js';

const DAY_MS = 86_400_000;
const ROWS = readFileSync(`${DIST}/data/puzzles.tsv`, 'utf8').split('\n');

async function openPuzzle(open, link, options) {
  const game = await open(`#puzzle=${link}`, options);
  await game.page.locator('[data-puzzle]').waitFor();
  return game;
}

const at = (time) => `window.now = ${Date.parse(time)}; Date.now = () => window.now;`;
const shown = ({ page }) => page.locator('[data-puzzle]').getAttribute('data-puzzle');
const solvedMark = ({ page }) => page.getByRole('heading', { name: /Solved$/ });

/** Closes the puzzle, and finds the daily one's button in Learn. */
async function daily(game, words) {
  await closeAll(game);
  const button = (await openScreen(game, 'learn')).getByRole('button', { name: `Daily puzzle ${words}` });
  await button.waitFor();
  return button;
}

/** Plays the puzzle's first line, and then the turn that the hint names to end the game. */
async function solve(game) {
  const [, , , , value, lines] = ROWS[Number(await shown(game))].trim().split('\t');
  const stage = game.page.locator('[data-puzzle]');
  const says = (text) => stage.locator('.coach-verdict p', { hasText: text });
  async function play(turn) {
    for (const name of turn.split(/[-x]/)) await stage.locator(`[data-point="${name}"]`).click();
  }
  for (const [index, turn] of lines.split(',')[0].split(' ').entries()) {
    await (index % 2 === 0 ? play(turn) : says(`answered ${turn}`).waitFor());
  }
  if (value !== 'draw') {
    await stage.getByRole('button', { name: 'Hint' }).press('Enter');
    await stage.getByRole('button', { name: 'Show the move' }).press('Enter');
    await play((await says(/^[a-g]\d/).innerText()).split(' ')[0]);
  }
  await says('Solved').waitFor();
}

browserTest('the puzzles are of the game on the board, and say so when nobody flies', async ({ open }) => {
  const game = await open('#variant=nine-noflying');
  await openScreen(game, 'puzzles');
  await game.page.getByRole('heading', { name: /\(no flying\)/ }).waitFor();
  assert.equal(ROWS[Number(await shown(game))].split('\t')[2], 'nine-noflying');
  await game.page.getByText('Choose a puzzle').click();
  assert.equal(await game.page.getByRole('radio', { name: 'Flying' }).count(), 0);
});

browserTest('the daily puzzle goes by the local date', async ({ open }) => {
  const puzzleAt = async (timezoneId, time) => shown(await openPuzzle(open, 'daily', { timezoneId, init: at(time) }));
  const first = await puzzleAt('Pacific/Auckland', '2030-05-01T00:01+12:00');
  assert.equal(await puzzleAt('America/Los_Angeles', '2030-05-01T23:59-07:00'), first);
  assert.notEqual(await puzzleAt('Pacific/Auckland', '2030-04-30T23:59+12:00'), first);
});

browserTest('an open screen turns over at midnight, and the puzzle that was begun still counts', async ({ open }) => {
  const game = await openPuzzle(open, 'daily', { timezoneId: 'Europe/Istanbul', init: at('2030-05-01T23:59:59.500+03:00') });
  const yesterdays = await shown(game);
  await game.page.getByText(`Daily puzzle (no. ${yesterdays})`).waitFor();
  await game.page.evaluate(() => (window.now += 1000));
  await game.page.getByText(`Puzzle ${yesterdays} ·`).waitFor();
  await solve(game);
  await (await daily(game, 'Streak: 1 day')).press('Enter');
  await until(async () => (await shown(game)) !== yesterdays);
});

browserTest('a streak that was counted in UTC goes on the next local morning', async ({ open }) => {
  const day = Date.UTC(2030, 3, 29) / DAY_MS;
  const progress = JSON.stringify({ version: 1, solved: [], days: [day - 1, day] });
  const init = `${at('2030-05-01T08:00+12:00')} localStorage['dokuz-tas:puzzles'] ??= '${progress}';`;
  const game = await openPuzzle(open, 'daily', { timezoneId: 'Pacific/Auckland', init });
  await (await daily(game, 'Streak: 2 days')).click();
  await solve(game);
  await game.reload();
  await isOnTop(game, 'puzzles');
  await daily(game, 'Streak: 3 days');
});

browserTest('a solved puzzle is marked in a second tab and when reopened, and neither tab loses one', async ({ open }) => {
  const first = await openPuzzle(open, 1, { viewport: PHONE });
  const second = await openPuzzle(open, 1, { beside: first });
  assert.equal(await solvedMark(first).count(), 0);
  await solve(first);
  await solvedMark(second).waitFor();
  await second.page.getByRole('button', { name: 'Next puzzle' }).click();
  await until(async () => (await shown(second)) === '2');
  assert.equal(await solvedMark(second).count(), 0);
  await solve(second);
  await first.reload();
  await solvedMark(first).waitFor();
  await first.page.getByText('Choose a puzzle').click();
  await first.page.getByRole('button', { name: /^Easy 2 \// }).waitFor();
});

browserTest('a puzzle is solved at the first try only if no earlier sitting had a hint', async ({ open }) => {
  const [hinted, fresh] = ROWS.flatMap((row, number) => (row.split('\t')[4] === 'draw' ? [number] : []));
  const game = await openPuzzle(open, hinted);
  const praise = game.page.getByText('Solved, first try!');
  await game.page.getByRole('dialog').getByRole('button', { name: 'Hint' }).click();
  await game.reload();
  await solve(game);
  assert.equal(await praise.count(), 0);
  await game.page.evaluate((number) => (location.hash = `puzzle=${number}`), fresh);
  await until(async () => (await shown(game)) === String(fresh));
  await solve(game);
  await praise.waitFor();
});

browserTest("a puzzle's board has coordinates while the game's has none", async ({ open }) => {
  const game = await openPuzzle(open, 1);
  const letters = await game.page.locator('[data-puzzle] .board text').allTextContents();
  assert.deepEqual([letters.sort().join(''), await game.board.locator('text').count()], ['1234567abcdefg', 0]);
});
