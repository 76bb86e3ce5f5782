// Code on a bad line: what stalls is given up, what crawls is not, and the offline copy gives way.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { browserTest, until } from './harness/index.js';
import { waitUntilKept } from './harness/offline.js';
import { neverIdle, notice, press } from './harness/page.js';
import { OLD, publishUpdate, read } from './harness/releases.js';
import { openScreen } from './harness/screens.js';
import { STALL_CLOCK, crawl, elapse, trickle, watchRequest } from './harness/stalls.js';

/** Lets stall after stall go by until `happened`, since other files may still be arriving. */
const stallUntil = (scope, happened) => until(() => elapse(scope, 20_000).then(happened), 'the stall to be noticed');

/** Starts the page without waiting for its `load` event, which a stalled download holds up. */
async function begin({ open, server }, link) {
  server.intercept(/^blank\.html$/, () => '<link rel="icon" href="data:,">');
  const game = await open('blank.html', { init: STALL_CLOCK, wait: false });
  await game.page.goto(server.url + link, { waitUntil: 'domcontentloaded' });
  return game;
}

for (const ending of ['_bg.wasm', '.js']) {
  browserTest(`a stalled app${ending} gets a message, which goes if the file comes after all`, async (session) => {
    const download = trickle(session.server, RegExp(`/app${ending}$`));
    const game = await begin(session, '#moves=a7');
    (await download).send(0.5);
    const message = game.page.getByText('could not be loaded');
    await stallUntil(game.page, () => message.isVisible());
    (await download).finish();
    await game.play('d6');
    assert.ok(await message.isHidden());
  });
}

for (const ending of ['_bg.wasm', '.js', '.css']) {
  browserTest(`a stalled full${ending} is given up, and a retry opens the screen once`, async ({ open, server }) => {
    const file = RegExp(`/full${ending}$`);
    const download = trickle(server, file);
    const game = await open('', { init: `${STALL_CLOCK}(${neverIdle})();` });
    const hasEnded = watchRequest(game.page, file);
    await (await openScreen(game, 'menu')).locator('[data-screen=history]').click();
    (await download).send(0.5);
    await stallUntil(game.page, () => game.page.getByText('That screen did not download').isVisible());
    await press(game, 'Try again');
    await game.page.locator('dialog.screen[open]').waitFor();
    (await download).finish();
    await until(hasEnded, 'the stalled download to end');
    // Nothing announces that the late file has started no second program.
    await sleep(500);
    assert.deepEqual([await game.board.count(), await game.page.locator('dialog').count()], [1, 1]);
  });
}

browserTest('an app that takes a minute but keeps coming is waited for', async (session) => {
  const download = trickle(session.server, /app_bg\.wasm/);
  const game = await begin(session, '');
  await crawl(game.page, await download);
  assert.ok(await game.page.getByRole('alert').isHidden());
  (await download).finish();
  await game.board.waitFor();
});

browserTest('a full program that takes a minute but keeps coming is waited for', async ({ open, server }) => {
  const download = trickle(server, /full_bg\.wasm/);
  const game = await open('', { init: STALL_CLOCK });
  const opened = openScreen(game, 'history');
  await crawl(game.page, await download);
  (await download).finish();
  await opened;
});

browserTest('a full program that is missing with no update is a matter of the connection', async ({ open, server, allowErrors }) => {
  allowErrors(/404/);
  server.intercept(/\/full/, () => 404);
  const game = await open();
  const asked = game.page.waitForEvent('requestfinished', (request) => request.url() === server.url);
  await (await openScreen(game, 'menu')).locator('[data-screen=history]').click();
  await notice(game, 'Check your connection');
  await asked;
  assert.ok(await game.page.locator('#boot-updated').isHidden());
});

/** A file of the offline copy that no test asks for. */
const UNASKED = /nets\/lasker\.bin/;
const newestWorker = ({ page }) => page.context().serviceWorkers().at(-1);
/** A script for the service worker. Unlike the settings, the page itself asks for the copy of no variant. */
const NOTE_PAGE_ASKING = `addEventListener('message', ({ data }) => (self.hasPageAsked ||= data.variant === ''));`;

browserTest('the offline copy waits for a file that crawls, gives up one that stalls, and goes on from there', async ({ open, server }) => {
  server.intercept(/service-worker\.js/, (body) => STALL_CLOCK + NOTE_PAGE_ASKING + body);
  const download = trickle(server, UNASKED);
  const game = await open('', { serviceWorkers: 'allow' });
  const settings = await openScreen(game, 'settings');
  const stalled = await download;
  // The page asks a few seconds after it starts. On the test's clock a stall can come sooner, and would be retried.
  await until(() => newestWorker(game).evaluate(() => self.hasPageAsked), 'the page to ask for its copy');
  await crawl(newestWorker(game), stalled);
  assert.equal(stalled.isDropped(), false);
  await stallUntil(newestWorker(game), stalled.isDropped);
  await settings.getByText('The download did not finish').waitFor();

  await game.page.evaluate(() => dispatchEvent(new Event('online')));
  await settings.getByText('The game works offline').waitFor();
  assert.equal(server.requests.filter(({ file }) => file.endsWith('worker_bg.wasm')).length, 1);
});

/** The copy's download ends when the player needs a file, and no other begins until the line is quiet. */
async function assertGivesWay(game, server, download) {
  download.send(0.5);
  const worker = newestWorker(game);
  await worker.evaluate(() => {
    const [{ now }, frozen] = [Date, Date.now()];
    self.thaw = () => (Date.now = now);
    Date.now = () => frozen;
  });
  const before = server.requests.length;
  assert.equal(await read(game, 'same.txt'), 'same');
  await until(download.isDropped);
  await sleep(2000);
  // The browser asks for its worker and icons by itself.
  const since = server.requests.slice(before).map(({ file }) => file);
  assert.deepEqual(since.filter((file) => !/service-worker|icon/.test(file)), ['data/same.txt']);
  await worker.evaluate(() => void self.thaw());
}

browserTest('the offline copy takes the engine first, and gives way to the player', async ({ open, server }) => {
  server.dir = OLD.dir;
  const download = trickle(server, /\/worker_bg\.wasm/);
  const game = await open('#white=human&black=3', { serviceWorkers: 'allow' });
  const held = await download;
  server.intercept(/\/worker/, () => new Promise(() => {}));
  await game.play('d6');
  await game.waitForTurn('w');
  await assertGivesWay(game, server, held);
});

browserTest('an update gives way to the player, and is then installed', async ({ open, server }) => {
  server.dir = OLD.dir;
  const game = await open('', { serviceWorkers: 'allow' });
  await waitUntilKept(game);
  const download = trickle(server, UNASKED);
  const installed = publishUpdate(game, server);
  await assertGivesWay(game, server, await download);
  assert.equal(await installed, 'installed');
});

browserTest('a download that its reader gives up leaves the line', async ({ open, server }) => {
  server.intercept(/service-worker\.js/, (body) => STALL_CLOCK + body);
  server.dir = OLD.dir;
  const game = await open('', { serviceWorkers: 'allow' });
  await waitUntilKept(game);
  const download = trickle(server, /same\.txt/);
  download.then(({ send }) => send(0.5));
  await game.page.evaluate(async () => {
    const controller = new AbortController();
    await (await fetch('data/same.txt', { signal: controller.signal })).body.getReader().read();
    controller.abort();
  });
  await until((await download).isDropped);
});
