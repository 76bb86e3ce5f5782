import assert from 'node:assert/strict';
import { browserTest, until } from './harness/index.js';
import { waitUntilKept } from './harness/offline.js';
import { neverIdle } from './harness/page.js';
import { NEW, OLD, publishUpdate, read } from './harness/releases.js';
import { closeScreen, openScreen } from './harness/screens.js';

const waitUntilSwitched = ({ page }) =>
  until(() => page.evaluate(() => navigator.serviceWorker.ready.then((r) => !r.waiting && r.active.state === 'activated')));
const buildOf = ({ page }) => page.getAttribute('meta[name=build]', 'content');
const downloads = (server, name) => server.requests.filter(({ file }) => file === `data/${name}`).length;

async function visit({ open, server }, link = '', earlierCaches = []) {
  server.dir = OLD.dir;
  server.intercept(/^blank\.html$/, () => '<link rel="icon" href="data:,">');
  const blank = await open('blank.html', { serviceWorkers: 'allow', wait: false });
  for (const name of earlierCaches) await blank.page.evaluate((name) => caches.open(name).then(() => {}), name);
  const game = await open(link, { beside: blank });
  await blank.page.close();
  await waitUntilKept(game);
  return game;
}

async function clearHttpCache({ page }) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

browserTest('after one visit the game is installable and plays with the server gone', async ({ open, server }) => {
  const first = await open('', { serviceWorkers: 'allow' });
  await waitUntilKept(first);
  const devtools = await first.page.context().newCDPSession(first.page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);
  await server.stop();
  await clearHttpCache(first);

  const game = await open('?from=a-message#white=human&black=3', { beside: first });
  await first.page.close();
  await game.play('d6');
  await game.waitForTurn('w');
  assert.match(await game.position(), / w 8 8$/);
  for (const screen of ['rules', 'puzzles']) {
    const dialog = await openScreen(game, screen);
    await dialog.locator('svg[role=img], [data-point]').first().waitFor();
    await closeScreen(dialog);
  }
}, { isWhole: true });

browserTest('an update waits for running games and keeps the data that did not change', async (session) => {
  const { open, server } = session;
  const game = await visit(session, '#moves=d6&white=human&black=human', ['neighbour', `dokuz-tas ${server.url} build-ancient`]);
  assert.deepEqual([await read(game, 'same.txt'), await read(game, 'changed.txt')], ['same', 'old']);
  await game.page.evaluate(() => (window.neverReloaded = true));
  // A failed update leaves a part of its build behind, which must not be taken for the previous one.
  await game.page.evaluate((name) => caches.open(name).then(() => {}), `dokuz-tas ${server.url} build-partial`);
  assert.equal(await publishUpdate(game, server), 'installed');

  // The old build's files are gone from the server, yet both tabs still have all of it.
  const second = await open('#white=1&black=human', { beside: game });
  await second.waitForTurn('b');
  assert.equal(await buildOf(second), OLD.build);
  await second.page.close();
  await game.play('f4');
  await openScreen(game, 'history');
  assert.equal(await read(game, 'changed.txt'), 'old');
  assert.ok(await game.page.evaluate(() => window.neverReloaded));

  const position = await game.position();
  await game.reload();
  // The browser may be too slow for this start, but it must then switch for the next.
  await waitUntilSwitched(game);
  if ((await buildOf(game)) === OLD.build) await game.reload();
  assert.deepEqual([await buildOf(game), await game.position()], [NEW.build, position]);
  assert.deepEqual([await read(game, 'same.txt'), await read(game, 'changed.txt')], ['same', 'new']);
  assert.deepEqual([downloads(server, 'same.txt'), downloads(server, 'changed.txt')], [1, 2]);
  const kept = await game.page.evaluate(() => caches.keys());
  assert.deepEqual(kept.map((name) => name.split(' ').at(-1)), ['neighbour', OLD.build, 'data', 'owner', NEW.build]);
});

browserTest('an update that takes over late leaves the running game on its own build', async (session) => {
  const { server, allowErrors } = session;
  allowErrors(/net::ERR_/);
  const game = await visit(session, '#white=human&black=1');
  await game.page.evaluate(() => (window.neverReloaded = true));
  await publishUpdate(game, server);
  await game.page.evaluate(async () => {
    (await navigator.serviceWorker.ready).waiting.postMessage('take over', [new MessageChannel().port2]);
  });
  await waitUntilSwitched(game);

  await game.play('d6');
  await game.waitForTurn('w');
  await openScreen(game, 'history');
  const asEngine = { referrer: `${server.url}${OLD.build}/worker-loader.js` };
  assert.deepEqual([await read(game, 'same.txt', asEngine), await read(game, 'changed.txt', asEngine)], ['same', 'failed']);
  assert.ok(await game.page.evaluate(() => window.neverReloaded));
});

browserTest("a damaged update is refused, and so is the update's data", async (session) => {
  const { server, allowErrors } = session;
  allowErrors(/is not of build-|another build|net::ERR_/);
  const game = await visit(session);
  server.intercept(/full_bg\.wasm/, (body) => body.subarray(1));
  assert.equal(await publishUpdate(game, server), 'redundant');
  assert.equal(await read(game, 'changed.txt'), 'failed');
  await game.reload();
  assert.equal(await buildOf(game), OLD.build);
});

/** The service worker then runs `code`, which can read `init`, whenever it fetches. */
function beforeEachFetch(server, code) {
  const patch = `{ const { fetch } = self; self.fetch = async (url, init) => { ${code} return fetch.call(self, url, init); }; }`;
  server.intercept(/service-worker\.js/, (body) => `${patch}${body}`);
}

browserTest('a damaged data file is never kept, and a damaged copy can be fetched again', async (session) => {
  const { server, allowErrors } = session;
  allowErrors(/damaged|net::ERR_/);
  // A first visit also adopts files from the browser's cache, which could mend the copy at any moment.
  beforeEachFetch(server, "if (init?.cache === 'only-if-cached') throw new TypeError('not cached');");
  const game = await visit(session);
  const repair = server.intercept(/same\.txt/, () => Buffer.from('sane'));
  assert.equal(await read(game, 'same.txt'), 'failed');
  repair();
  assert.equal(await read(game, 'same.txt'), 'same');

  await game.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(' data')));
    await cache.put((await cache.keys()).find(({ url }) => url.includes('same.txt')), new Response('rotten'));
  });
  assert.equal(await read(game, 'same.txt'), 'rotten');
  assert.equal(await read(game, 'same.txt', { cache: 'reload' }), 'same');
  await server.stop();
  await clearHttpCache(game);
  assert.equal(await read(game, 'same.txt'), 'same');
});

browserTest('data fetched before the offline copy was made is kept too', async ({ open, server }) => {
  server.dir = OLD.dir;
  server.intercept(/service-worker\.js/, (body) => until(() => downloads(server, 'same.txt')).then(() => body));
  const game = await open('', { serviceWorkers: 'allow' });
  await read(game, 'same.txt');
  await waitUntilKept(game, 'data/same.txt');
  await server.stop();
  await clearHttpCache(game);
  assert.equal(await read(game, 'same.txt'), 'same');
});

browserTest('an update looks for no data before it serves the page', async (session) => {
  const { server } = session;
  const game = await visit(session);
  beforeEachFetch(server, "if (!String(url).endsWith('site.json')) (self.modes ??= []).push(init?.cache);");
  const [worker] = await Promise.all([game.page.context().waitForEvent('serviceworker'), publishUpdate(game, server)]);
  await game.reload();
  await waitUntilSwitched(game);
  assert.deepEqual(await worker.evaluate(() => [...new Set(self.modes)].filter(Boolean)), ['default']);
});

for (const [what, need] of [
  ['a screen', async (game) => (await openScreen(game, 'menu')).locator('[data-screen=history]').click()],
  ['the engine', ({ page }) => page.getByRole('button', { name: 'Hint', exact: true }).click()],
]) {
  browserTest(`with no offline copy, a tab that needs ${what} after an update says so, and a reload keeps its game`, async (session) => {
    const { open, server, allowErrors } = session;
    allowErrors(/404/);
    server.dir = OLD.dir;
    const game = await open('#moves=d6&white=human&black=human', { init: neverIdle });
    await game.play('f4');
    const position = await game.position();
    server.dir = NEW.dir;
    await need(game);
    const notice = game.page.locator('#boot-updated');
    await notice.getByText('The game was updated').waitFor();
    await game.axe();
    await Promise.all([game.page.waitForEvent('load'), notice.getByRole('button').click()]);
    assert.deepEqual([await buildOf(game), await game.position()], [NEW.build, position]);
  });
}
