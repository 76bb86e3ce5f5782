// The level `unbeatable` of Nine Men's Morris.
import assert from 'node:assert/strict';
import { readdir } from 'node:fs/promises';
import { nativeEngine, playChecked, workerEngine } from './harness/engines.js';
import { DIST, IS_LONG, browserTest, until } from './harness/index.js';
import { press, says } from './harness/page.js';
import { openScreen } from './harness/screens.js';

browserTest('both builds of the worker choose as the command line does, in whole games', async ({ open }) => {
  const { page } = await open('', { wait: false });
  const native = nativeEngine('debug');
  try {
    for (const [query, firstSeed] of [['', 0], ['?plain', 6]]) {
      const worker = await workerEngine(page, query);
      for (const [index, level] of (IS_LONG ? [1, 2, 3, 4, 6, 7] : [1, 2]).entries()) {
        const { turns } = await playChecked(worker, native, level, firstSeed + index);
        assert.ok(turns.length > 12);
      }
      await worker.stop();
    }
  } finally {
    native.stop();
  }
});

browserTest('it plays from a few pieces, and one button fetches them all', async ({ open, server }) => {
  const all = await readdir(`${DIST}/data/unbeatable/nine`);
  const fetched = () => new Set(server.requests.map(({ file }) => file).filter((file) => file.startsWith('data/unbeatable/')));
  const game = await open('#white=unbeatable', { serviceWorkers: 'allow' });
  await game.waitForTurn('b');
  assert.doesNotMatch(await game.page.locator('main').textContent(), /guarantee/);
  assert.ok(fetched().size >= 1 && fetched().size <= 2);
  const settings = await openScreen(game, 'settings');
  await press(game, 'Download all for offline play');
  await until(() => settings.getByText('ready to play offline').isVisible());
  assert.equal(fetched().size, all.length);
});

browserTest('where the proof does not reach, it plays on and the page says why', async ({ open, server, allowErrors }) => {
  allowErrors(/404/);
  const playsOn = async (link, cause) => {
    const game = await open(link);
    await game.waitForTurn('b');
    await says(game, `guarantee is off: ${cause}`);
  };
  await playsOn('#white=unbeatable&moves=a7,d6,a1,a4,g1,d1', 'it joined this game midway');
  await playsOn('#white=unbeatable&position=W../B../.../....../.../.../..._w_8_8', 'the game began');
  server.intercept(/^data\/unbeatable/, () => 404);
  await playsOn('#white=unbeatable', 'its data did not download');
});
