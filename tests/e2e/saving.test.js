import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { ROOT, browserTest } from './harness/index.js';
import { newGame, notice, press, says, turns } from './harness/page.js';

const FIXTURE = readFileSync(`${ROOT}/tests/data/storage-v1.txt`, 'utf8').trim().split('\n').map((line) => line.split('\t'));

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

browserTest('a link keeps the game in progress, and two tabs keep both their games', async ({ open }) => {
  const first = await open('#moves=d6');
  const second = await open('#variant=six&moves=a5', { beside: first });
  await notice(second, 'Your unfinished game is kept');
  await press(second, 'Back to it');
  await second.play('f4');
  await first.play('a1');
  await notice(first, 'another tab');
  await Promise.all([first.reload(), second.reload()]);
  assert.deepEqual([await turns(first), await turns(second)], [['d6', 'a1'], ['d6', 'f4']]);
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
  const full = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  };
  const denied = () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  };
  for (const init of [full, denied]) {
    const game = await open('#variant=nine', { init });
    await game.play('d6', 'f4');
    await notice(game, 'cannot save');
    await game.reload();
    assert.deepEqual(await turns(game), ['d6', 'f4']);
  }
});

browserTest('two devices play one game by link, with an offer and a resignation', async ({ open }) => {
  const ayse = await open();
  const send = async (from, to) => {
    await from.page.getByRole('button', { name: 'Send the link' }).waitFor();
    await to.page.goto(from.page.url());
  };
  await newGame(ayse, { Black: 'Person', flip: 'Play by link' });
  await ayse.play('d6');
  const can = await open(ayse.page.url());
  await says(can, 'White placed a stone on d6. Your turn');
  await can.play('f4');
  await press(can, 'Offer a draw');
  await send(can, ayse);
  await says(ayse, 'Opponent offers a draw');
  await press(ayse, 'Decline');
  await ayse.play('d2');
  await send(ayse, can);
  await says(can, 'Your turn');
  await press(can, 'Resign');
  await press(can, 'Yes, resign');
  await send(can, ayse);
  assert.equal(await ayse.waitForEnd(), '1-0 resignation');
  for (const game of [ayse, can]) {
    const games = (await storedValues(game)).filter((value) => value.includes('&moves='));
    assert.deepEqual(games.map((value) => /moves=([^&]*)/.exec(value)[1]), ['d6,f4,d2']);
  }
});
