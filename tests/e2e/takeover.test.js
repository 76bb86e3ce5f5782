// The full program takes the small one's place, and the player notices nothing.
import assert from 'node:assert/strict';
import { PHONE, browserTest, until } from './harness/index.js';
import { waitUntilKept } from './harness/offline.js';
import { doubleTap, hold, notice, press, says, turns } from './harness/page.js';
import { closeScreen, isOnTop, openScreen, waitUntilFullHasCome } from './harness/screens.js';
import { denyStorage, fillStorage } from './harness/storage.js';
import { tour } from './harness/tour.js';

const downloads = (server, pattern) => server.requests.filter(({ file }) => pattern.test(file)).length;

/** An `init` script that counts the takeovers, and the frames in which there was no board or the focus was lost. */
function watchFrames() {
  const seen = (window.seen = { takeovers: 0, withoutBoard: 0, withoutFocus: 0 });
  addEventListener('DOMContentLoaded', () => {
    const { startFull } = window;
    window.startFull = (handover) => {
      seen.takeovers += 1;
      startFull(handover);
    };
  });
  function look() {
    if (!document.querySelector('[data-position]')) seen.withoutBoard += 1;
    if (document.activeElement === document.body) seen.withoutFocus += 1;
    requestAnimationFrame(look);
  }
  addEventListener('focusin', () => requestAnimationFrame(look), { once: true });
}

const seenIn = ({ page }) => page.evaluate(() => window.seen);

browserTest('once the page has idled, no screen waits for code', async ({ open, server }) => {
  const game = await open('#moves=d6,f4', { locale: 'de' });
  await waitUntilFullHasCome(game);
  await until(() => downloads(server, /de\.all/));
  hold(server, /\/(app|full|boot)[._]|\/texts\//);
  await tour(game, () => {});
  assert.equal(downloads(server, /full_bg/), 1);
});

browserTest('the offline copy does not download the full program again, and the next visit starts with it', async ({ open, server }) => {
  server.validates = true;
  const game = await open('#moves=d6', { serviceWorkers: 'allow', init: watchFrames });
  await waitUntilKept(game);
  assert.equal(downloads(server, /full_bg/), 1);
  await game.reload();
  await openScreen(game, 'history');
  assert.equal((await seenIn(game)).takeovers, 0);
});

for (const [state, init] of [['full', fillStorage], ['denied', denyStorage]]) {
  browserTest(`with storage ${state}, it loses no game and no half-made capture`, async ({ open }) => {
    const game = await open('#variant=six', { init });
    await game.play('a5', 'c5');
    await game.page.evaluate(() => (location.hash = 'moves=a7,b6,d7,d6'));
    await until(async () => (await turns(game)).length === 4);
    await game.click('g7');
    await says(game, 'A mill!');

    const history = await openScreen(game, 'history');
    assert.match(`${await history.getByRole('listitem').allInnerTexts()}`, /Nine Men's Morris · 2 moves.*Not saved.*Six Men's Morris · 1 move.*Not saved/s);
    await closeScreen(history);
    await notice(game, 'cannot save');
    await game.play('b6');
    assert.equal((await turns(game)).at(-1), 'g7xb6');
    await (await openScreen(game, 'history')).getByRole('listitem').last().getByRole('button').first().click();
    await until(async () => `${await turns(game)}` === 'a5,c5');
  });
}

for (const hasTouch of [false, true]) {
  browserTest(`a double tap ${hasTouch ? 'by finger' : 'by mouse'} that brings it about does one thing`, async ({ open }) => {
    const game = await open('#moves=d6', { viewport: PHONE, hasTouch, init: watchFrames });
    await waitUntilFullHasCome(game);
    const menu = await openScreen(game, 'menu');
    // The analysis board comes to lie under its button, and takes a stone at a tap.
    await game.page.evaluate(() => {
      window.clicks = 0;
      document.addEventListener('click', () => (window.clicks += 1), true);
    });
    await doubleTap(menu.locator('[data-screen=analysis]'), hasTouch);
    await isOnTop(game, 'analysis');
    assert.deepEqual([await game.page.evaluate(() => window.clicks), (await seenIn(game)).takeovers], [1, 1]);
    assert.equal(await game.page.locator('dialog[open] [data-point][aria-label*=" stone"]').count(), 1);
  });
}

for (const [way, name] of [['menu', 'settings'], ['new-game', 'setup']]) {
  browserTest(`no frame lacks the board or the focus on the way through ${way}, and the focus finds its way back`, async ({ open }) => {
    const game = await open('#moves=d6', { init: watchFrames });
    await game.page.locator(`[data-screen=${way}]`).press('Enter');
    await game.page.locator(`dialog[open] [data-screen=${name}]`).press('Enter');
    await isOnTop(game, name);
    await game.page.locator('dialog.screen:focus-within').waitFor();
    for (const left of way === 'menu' ? [null] : [way, null]) {
      await game.page.keyboard.press('Escape');
      await isOnTop(game, left);
    }
    await game.page.locator(`[data-screen=${way}]:focus`).waitFor();
    assert.deepEqual(await seenIn(game), { takeovers: 1, withoutBoard: 0, withoutFocus: 0 });
  });
}

browserTest('the computer still replies to a turn that was made before it', async ({ open, server }) => {
  const release = hold(server, /worker.*wasm/);
  const game = await open('#black=1');
  await game.play('d6');
  await closeScreen(await openScreen(game, 'rules'));
  release();
  await game.waitForTurn('w');
  assert.equal((await turns(game)).length, 2);
  await press(game, 'Undo');
  await until(async () => (await turns(game)).length === 0);
  await until(() => game.page.workers().length === 1);
});

/** An `init` script that holds the wait for idleness back, and counts how often it has begun. */
function countIdleWaits() {
  const { setTimeout } = window;
  window.idleWaits = 0;
  window.setTimeout = (act, delay, ...rest) => {
    if (delay === 2000) window.idleWaits += 1;
    return setTimeout(act, delay === 2000 ? 600_000 : delay, ...rest);
  };
}

browserTest('each tap on the board puts the download off', async ({ open }) => {
  const game = await open('#moves=d6', { init: countIdleWaits });
  const waits = () => game.page.evaluate(() => window.idleWaits);
  const before = await waits();
  await game.play('f4', 'd2');
  assert.equal(await waits(), before + 2);
});
