// What follows a review: saving it, practising its errors, and where games are lost.
import assert from 'node:assert/strict';
import { browserTest, PHONE } from './harness/index.js';
import { fillHistory, stored } from './harness/history.js';
import { closeScreen, openScreen, waitUntilAnswered } from './harness/screens.js';
import { studyBoard, treeReads } from './harness/study.js';

/** Black's fourth turn loses. */
const OPENING = 'd6,d2,b4,d7,f4,d3,d1,b2';
const LOST = '#position=W.B/..W/W../....../.../BB./..._w_0_0&moves=a7-a4,g7-f2xa4';

const button = (dialog, name) => dialog.getByRole('button', { name, exact: true });
const top = ({ page }, name) => page.getByRole('dialog', { name, exact: true });

async function play(dialog, turn) {
  for (const name of turn.split(/[-x]/)) await dialog.locator(`[data-point="${name}"]`).click();
}

browserTest('a review is saved into the game as glyphs, comments and better lines', async ({ open }) => {
  const game = await open(LOST);
  const review = await openScreen(game, 'review');
  await waitUntilAnswered(review, '.coach-summary');
  await button(review, 'Save the review into the game').dblclick();
  await review.getByText('Saved.').waitFor();
  await closeScreen(review);
  const board = await openScreen(game, 'analysis');
  await treeReads(await studyBoard(game), /^Start 1\. a7-a4\?\? a7-a4 lets the opponent close a mill[^|]* \| >1\. ..-f2 ..-f2 blocks a mill[^|]* \| 1… g7-f2xa4$/);
  assert.equal(await board.locator('.study-tree > div').count(), 3);
});

browserTest('a missed error returns the next day, and any turn that holds solves it', async ({ open }) => {
  const game = await open(LOST, { viewport: PHONE, hasClock: true });
  const review = await openScreen(game, 'review');
  await waitUntilAnswered(review, '.coach-summary');
  await button(review, 'Learn from my mistakes').click();
  const practice = top(game, 'Practice');
  await practice.getByText('White played a7-a4 here.').waitFor();
  await play(practice, 'a7-a1');
  await practice.getByText('a7-a1 lets the opponent close a mill').waitFor();
  await button(practice, 'Show why').waitFor();
  await game.axe('a wrong try');
  await button(practice, 'Try again').click();
  await play(practice, 'a7-f2');
  await practice.getByText('Right!').waitFor();
  await button(practice, 'Next').click();
  await practice.getByText('Right at the first try: 0 of 1').waitFor();
  await practice.locator('.coach-alone button:focus').waitFor();
  await closeScreen(practice);
  await closeScreen(review);
  const learn = await openScreen(game, 'learn');
  await button(learn, 'My mistakes').waitFor();
  await closeScreen(learn);

  await game.page.clock.setFixedTime(Date.now() + 25 * 3_600_000);
  await button(await openScreen(game, 'learn'), 'Next for you Learn from my mistakes').waitFor();
  await button(learn, 'My mistakes To practise today: 1').click();
  await button(top(game, 'My mistakes'), 'Practise again (1)').click();
  await play(practice, 'c5-f2');
  await practice.getByText('Right!').waitFor();
  await closeScreen(practice);
  await top(game, 'My mistakes').getByText('Positions that return on later days: 1.').waitFor();
  await top(game, 'My mistakes').locator('button:focus').waitFor();
});

browserTest("My mistakes says where a player's games are lost", async ({ open }) => {
  const game = await open('', { viewport: PHONE });
  const resigned = (id, moves, players) => stored(id, { variant: 'nine', turns: moves.split(','), result: '1-0', reason: 'resignation' }, `${players}&end=black-resigned`);
  await fillHistory(game, [resigned(1, OPENING, 'white=5&black=human'), resigned(2, 'd6,d2', 'white=5&black=human'), resigned(3, OPENING, 'white=human&black=5')]);
  await openScreen(game, 'mistakes');
  const page = top(game, 'My mistakes');
  for (const row of [/^Placing1$/, /^Moving0$/, /^No single move1$/]) await page.locator('tr', { hasText: row }).waitFor();
  assert.equal(await page.getByRole('table', { name: 'What was wrong with it' }).getByRole('row').count(), 1);
  await game.axe('where games are lost');
});
