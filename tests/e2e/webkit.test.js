import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shortest } from './harness/history.js';
import { serve } from './harness/server.js';
import { withWebKit } from './harness/webdriver.js';

const skip = process.platform !== 'linux' && 'WebKitGTK runs on Linux';

test('WebKit plays a whole game by clicks, and has the worker and the puzzles with the server gone', { skip }, async (t) => {
  const server = await serve();
  t.after(() => server.stop());
  await withWebKit(t, async (tab) => {
    await tab.goto(`${server.url}#white=human&black=human&lang=en`);
    await tab.playOut(shortest('1-0', 'two-stones'));
    await tab.screenshot('webkit-game');
    await tab.waitUntilOffline();
    await tab.screenshot('webkit-settings');
    const files = server.requests.map(({ file }) => file);
    const firstLoad = files.slice(0, files.indexOf('service-worker.js'));
    assert.deepEqual(firstLoad, [...new Set(firstLoad)], 'nothing is downloaded twice');
    assert.deepEqual(files.filter((file) => /^data\/(tables|unbeatable)/.test(file)), [], 'nor is any data that play did not need');

    await server.stop();
    await tab.goto(`${server.url}?again#moves=d6&white=human&black=4`);
    await tab.waitForReply();
    await tab.goto(`${server.url}?puzzle#puzzle=1`);
    await tab.find('.screen [data-puzzle="1"]');
    await tab.screenshot('webkit-puzzle');
  });
});
