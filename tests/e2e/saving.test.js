import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { ROOT, browserTest, until } from './harness/index.js';
import { newGame, notice, press, says, turns } from './harness/page.js';
import { closeScreen, openScreen } from './harness/screens.js';
import { denyStorage, fillStorage } from './harness/storage.js';

const lines = (file) => readFileSync(`${ROOT}/tests/data/${file}`, 'utf8').trim().split('\n').map((line) => line.split('\t'));
const FIXTURE = lines('storage-v1.txt');

/** An `init` script that gives the first visit these stored values. */
function storing(entries) {
  return `if (!localStorage.length) for (const [key, value] of ${JSON.stringify(entries)}) localStorage.setItem(key, value);`;
}

function storedValues({ page }) {
  return page.evaluate(() => Object.values(localStorage));
}

browserTest('the first format opens in mid-capture, with its match, clocks and settings', async ({ open }) => {
  const game = await open('', { init: storing(FIXTURE) });
  await game.reload();
  await says(game, 'Değirmen!');
  assert.equal(await game.page.locator('html').getAttribute('data-theme'), 'dark');
  assert.deepEqual(await game.page.locator('.score').allTextContents(), ['1', '1']);
  assert.equal(await game.page.getByRole('timer').first().textContent(), '4:59');
  await game.play('b6');
  assert.equal((await turns(game))[4], 'g7xb6');
});

browserTest('a link keeps the game in progress, and a second tab follows it', async ({ open }) => {
  const first = await open('#moves=d6');
  const second = await open('#variant=six&moves=a5', { beside: first });
  await notice(second, 'Your unfinished game is kept');
  await press(second, 'Back to it');
  await second.play('f4');
  await first.waitForPosition(await second.position());
  await first.play('a1');
  await Promise.all([first.reload(), second.reload()]);
  for (const tab of [first, second]) assert.deepEqual(await turns(tab), ['d6', 'f4', 'a1']);
});

browserTest('a tab that has not heard of a turn in another keeps both games', async ({ open }) => {
  const deaf = () => addEventListener('storage', (event) => event.stopImmediatePropagation());
  const first = await open('#moves=d6', { init: deaf });
  const second = await open('', { beside: first });
  await second.play('f4');
  await first.play('a1');
  await notice(first, 'another tab');
  await Promise.all([first.reload(), second.reload()]);
  assert.deepEqual([await turns(first), await turns(second)], [['d6', 'a1'], ['d6', 'f4']]);
});

browserTest("a forgotten tab's clock flags nobody, until someone plays on there", async ({ open }) => {
  const first = await open('', { hasClock: true });
  await newGame(first, { Black: 'Person', Clock: '1 min + 0 s' });
  await first.play('d6');
  const second = await open(first.page.url(), { beside: first });
  await says(first, 'opened in another tab');
  await press(second, 'Pause');
  await says(first, 'Paused');
  await second.page.close();
  await first.page.clock.fastForward('10:00');
  assert.equal(await first.result(), '* unfinished');
  await press(first, 'Resume');
  await says(first, "Black's turn");
  await first.page.clock.fastForward('01:01');
  assert.equal(await first.waitForEnd(), '1-0 time');
});

browserTest('the clocks stand still under a screen', async ({ open }) => {
  const game = await open('', { hasClock: true });
  await newGame(game, { Black: 'Person', Clock: '1 min + 0 s' });
  await game.play('d6');
  const analysis = await openScreen(game, 'analysis');
  await game.page.clock.fastForward('00:59');
  await game.page.clock.fastForward('00:59');
  await closeScreen(analysis);
  await game.page.locator('.clock.running').waitFor();
  assert.equal(await game.result(), '* unfinished');
});

browserTest('the store of the first release opens, game by game', async ({ open }) => {
  const entries = lines('storage-6f909f8.txt');
  const game = await open('', { init: storing(entries) });
  await says(game, 'Paused');
  assert.deepEqual(await game.page.getByRole('timer').allTextContents(), ['3:04', '3:06']);
  const rows = (await openScreen(game, 'history')).getByRole('listitem');
  assert.equal(await rows.count(), entries.filter(([key]) => key.includes(':game:')).length);
  await rows.filter({ hasText: 'Ayşe & Can.' }).getByRole('button').first().click();
  await until(async () => (await game.result()) === '1-0 resignation');
});

browserTest('storage is asked to persist only by a button, which says what came of it', async ({ open }) => {
  for (const isGranted of [false, true]) {
    const init = `window.asked = 0;
      navigator.storage.persist = async () => (window.asked += 1) && ${isGranted};
      navigator.storage.persisted = async () => false;`;
    const game = await open('#variant=nine', { init });
    await game.play('d6', 'f4');
    const history = await openScreen(game, 'history');
    assert.equal(await game.page.evaluate(() => window.asked), 0);
    await press(game, 'Ask the browser to keep my games');
    await history.getByText(isGranted ? 'will keep your games' : 'did not agree').waitFor();
    await history.getByText('may delete your games').waitFor({ state: isGranted ? 'detached' : 'visible' });
  }
});

browserTest('damaged and newer data is set aside', async ({ open }) => {
  const values = ['{"broken', 'v=7&theme=velvet'];
  const game = await open('', { init: storing([['dokuz-tas:current', values[0]], ['dokuz-tas:settings', values[1]]]) });
  await notice(game, 'set aside');
  await game.play('d6');
  await press(game, 'Türkçe, tr');
  assert.deepEqual((await storedValues(game)).filter((value) => values.includes(value)).sort(), values.sort());
});

browserTest('with storage full or denied, play goes on and the page says so', async ({ open }) => {
  for (const init of [fillStorage, denyStorage]) {
    const game = await open('#variant=nine', { init });
    await game.play('d6', 'f4');
    await notice(game, 'cannot save');
    await game.reload();
    assert.deepEqual(await turns(game), ['d6', 'f4']);
  }
});
