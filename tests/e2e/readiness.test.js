// The settings call the game ready for offline play only when the caches hold it.
import assert from 'node:assert/strict';
import { browserTest } from './harness/index.js';
import { waitUntilKept } from './harness/offline.js';
import { hold, press } from './harness/page.js';
import { closeScreen, openScreen } from './harness/screens.js';

const DOWNLOAD = 'Download all for offline play';
const [SAVING, PLAYABLE, WHOLE] = ['Saving the game', 'The game works offline', 'Every level of this game is ready'];
const [FAILED, FULL] = ['The download did not finish', 'no room'];

/** Six Men's Morris has data, but little. */
async function openSettings({ open }, options) {
  const game = await open('#variant=six', { serviceWorkers: 'allow', ...options });
  await openScreen(game, 'settings');
  return game;
}

const shows = ({ page }, words) => page.getByRole('status').getByText(words).waitFor();
const clearCaches = ({ page }) => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

async function limitStorage({ page }, quotaSize) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, quotaSize });
}

browserTest('the settings follow the copy until it is whole, and still say so offline after a reload', async (session) => {
  const release = hold(session.server, /puzzles/);
  const game = await openSettings(session);
  await shows(game, SAVING);
  release();
  await shows(game, PLAYABLE);
  await press(game, DOWNLOAD);
  await shows(game, WHOLE);
  await game.axe();

  await session.server.stop();
  await game.reload();
  await shows(game, WHOLE);
  const other = await session.open('#variant=six&white=unbeatable', { beside: game });
  await other.waitForTurn('b');
  assert.doesNotMatch(await other.page.locator('main').textContent(), /guarantee is off|did not download/);
  const nine = await session.open('#variant=nine', { beside: game });
  await openScreen(nine, 'settings');
  await shows(nine, PLAYABLE);
});

browserTest('the button waits for the service worker, which alone can keep what it fetches', async (session) => {
  const release = hold(session.server, /service-worker\.js/);
  const game = await openSettings(session);
  await press(game, DOWNLOAD);
  await shows(game, SAVING);
  assert.deepEqual(session.server.requests.filter(({ file }) => file.startsWith('data/')), []);
  release();
  await shows(game, WHOLE);
});

browserTest('without service workers, as on plain http, nothing is offered or promised', async (session) => {
  const game = await openSettings(session, { init: () => delete Navigator.prototype.serviceWorker });
  await shows(game, 'Here the game needs a connection');
  assert.equal(await game.page.getByRole('button', { name: DOWNLOAD }).count(), 0);
});

for (const [what, file] of [['its script', /service-worker\.js/], ['a file', /nets\/lasker\.bin/]]) {
  browserTest(`a copy that lacks ${what} is not ready though the data came, and the button mends it`, async (session) => {
    session.allowErrors(/404/);
    const mend = session.server.intercept(file, () => 404);
    const game = await openSettings(session);
    await shows(game, FAILED);
    const release = hold(session.server, /^data\/tables/);
    await press(game, DOWNLOAD);
    await shows(game, 'Downloading');
    release();
    await shows(game, FAILED);
    mend();
    await press(game, DOWNLOAD);
    await shows(game, WHOLE);
  });
}

browserTest('a full quota is named, for the build and for the data', async (session) => {
  const release = hold(session.server, /service-worker\.js/);
  const game = await openSettings(session);
  await limitStorage(game, 200_000);
  release();
  await shows(game, FULL);

  await limitStorage(game, 1e9);
  await closeScreen(game.page.getByRole('dialog'));
  await openScreen(game, 'settings');
  await shows(game, PLAYABLE);
  await limitStorage(game, 1);
  await press(game, DOWNLOAD);
  await shows(game, FULL);
  await game.page.getByRole('progressbar').waitFor({ state: 'detached' });
  await shows(game, FULL);
});

browserTest('caches that another app has cleared are filled again', async (session) => {
  const game = await openSettings(session);
  await press(game, DOWNLOAD);
  await shows(game, WHOLE);
  await clearCaches(game);
  await shows(game, PLAYABLE);

  await closeScreen(game.page.getByRole('dialog'));
  await clearCaches(game);
  await game.reload();
  await waitUntilKept(game);
  await session.server.stop();
  await game.reload();
  await openScreen(game, 'rules');
});
