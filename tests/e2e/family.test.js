import assert from 'node:assert/strict';
import { PHONE, TABLET, browserTest, until } from './harness/index.js';
import { newGame, press } from './harness/page.js';
import { addPeople } from './harness/people.js';
import { closeAll, closeScreen, download, openScreen, restoreFile } from './harness/screens.js';

const button = (within, name) => within.getByRole('button', { name });

async function tapPoints(screen, ...points) {
  for (const point of points) await screen.locator(`[data-point="${point}"]`).click();
}

browserTest('a child starts a game in two taps, against a face that reacts', async ({ open }) => {
  const game = await open('#moves=a7,b6,d7,d6&black=4', { viewport: PHONE, hasTouch: true });
  await game.play('g7xb6');
  await game.page.locator('.far [data-mood=ouch]').waitFor({ state: 'attached' });
  await game.page.locator('[data-screen=new-game]').tap();
  await game.page.locator('.company').first().tap();
  await game.waitForPosition('.../.../.../....../.../.../... w 9 9');
  assert.equal(await game.page.locator('.far b').textContent(), 'Cat');
  await press(game, 'Resign');
  await press(game, 'Yes, resign');
  await until(() => game.page.locator('.far [data-mood=won]').evaluate((face) => face.naturalWidth > 0));
});

browserTest('each person has a ladder, and the history file brings it to another device', async ({ open }) => {
  const game = await open();
  await game.page.evaluate(() => localStorage.setItem('dokuz-tas:game:5',
    'v=1&variant=nine&moves=d6&white=human&black=2&end=black-resigned&game=5&at=5&winner=white&reason=resignation&turns=1'));
  const people = await addPeople(game, 'Ayşe', '<b>Ali');
  await closeScreen(people);
  const ladder = await openScreen(game, 'opponents');
  assert.match(await ladder.locator('.next').textContent(), /Chick/);
  await button(ladder, /Fox/).click();
  await game.page.locator('.far b', { hasText: 'Fox' }).waitFor();
  assert.equal(await game.page.locator('.near b').textContent(), '<b>Ali');
  const history = await openScreen(game, 'history');
  await history.getByText('No games yet.').waitFor();
  const { path } = await download(button(history, 'Export all'));

  const other = await open();
  const restoring = await restoreFile(other, path);
  await restoring.getByText('Games restored: 1.').waitFor();
  await closeScreen(restoring);
  const restored = await openScreen(other, 'opponents');
  assert.match(await restored.locator('.beaten').textContent(), /Lamb/);
  assert.match(await restored.locator('.next').textContent(), /Hare/);
  await restored.getByRole('combobox').selectOption({ label: 'Morabaraba' });
  await restored.locator('.next', { hasText: 'Chick' }).waitFor();
});

browserTest('across the table each has their own end, keeps it through a match, and the screen stays awake', async ({ open }) => {
  const init = () => {
    window.locks = 0;
    const request = async () => ((window.locks += 1), { release: () => (window.locks -= 1) });
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  };
  const game = await open('', { viewport: TABLET, init });
  await closeScreen(await addPeople(game, 'Ayşe', 'Ali'));
  await newGame(game, { Black: 'Ayşe', Match: 'First to 3', Clock: '5 min + 0 s' });
  await press(game, 'Sit opposite each other');
  const [far, near] = ['.far-end', 'main > .status'].map((selector) => game.page.locator(selector));
  await game.play('d6');
  assert.deepEqual([await far.locator('strong').textContent(), await near.locator('strong').textContent()], ['Your turn', 'Ayşe to move']);
  assert.deepEqual([await far.locator('.clock.running').count(), await game.page.evaluate(() => window.locks)], [1, 1]);
  await game.axe();
  await button(far, 'Offer a draw').click();
  assert.equal(await button(far, 'Decline').count(), 0);
  await button(near, 'Decline').click();
  await far.getByText('The draw was declined.').waitFor();
  assert.doesNotMatch(await near.textContent(), /declined/);
  await button(far, 'Resign').click();
  assert.equal((await game.page.locator('dialog.turned').boundingBox()).y, 0);
  await button(game.page.locator('dialog.turned'), 'Yes, resign').click();
  assert.equal(await game.waitForEnd(), '1-0 resignation');
  await until(async () => (await game.page.evaluate(() => window.locks)) === 0);
  await button(near, 'Next game').click();
  await far.getByText('Your turn').waitFor();
  assert.equal(await far.locator('.player-name').textContent(), 'Ayşe White');
});

browserTest('a lesson is finished by its exercises, and the board then offers what comes next', async ({ open }) => {
  const game = await open('', { viewport: PHONE });
  const course = await openScreen(game, 'lessons');
  await button(course, /Blocking/).press('Enter');
  await tapPoints(course, 'a7');
  await course.getByText('After that, Black can close a mill.').waitFor();
  await game.axe('a lesson');
  for (const points of [['f2'], ['e4'], ['f2', 'f4']]) {
    await tapPoints(course, ...points);
    await until(() => button(course, 'Next').evaluate((next) => next === document.activeElement));
    await game.page.keyboard.press('Enter');
    if (points[0] === 'e4') await game.reload();
  }
  assert.match(await course.locator('.unit.done').textContent(), /Blocking/);
  assert.match(await course.locator(':focus').textContent(), /Closing a mill/);
  await closeAll(game);
  await button(game.page, /^Learn$/).waitFor();
  assert.equal(await button(game.page, 'New here?').count(), 0);
});

browserTest('the first puzzle takes one move, the rating follows, and Learn counts the streak', async ({ open }) => {
  const game = await open();
  const puzzles = await openScreen(game, 'puzzles');
  await puzzles.locator('[data-puzzle="1116"]').waitFor();
  await puzzles.getByText('Your rating: 500').waitFor();
  await tapPoints(puzzles, 'f4', 'g4');
  await puzzles.getByText('Your rating: 630').waitFor();
  await closeAll(game);
  await game.page.evaluate(() => {
    const today = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / 86_400_000);
    localStorage.setItem('dokuz-tas:puzzles', JSON.stringify({ version: 1, solved: [1], days: [today - 2, today - 1], spared: 0 }));
  });
  await game.reload();
  await button(await openScreen(game, 'learn'), 'Daily puzzle Streak: 2 days').click();
  await puzzles.getByText(/Daily puzzle \(no/).waitFor();
});
