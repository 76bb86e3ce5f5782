import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withFirefox } from './harness/firefox.js';
import { until } from './harness/game.js';
import { shortest } from './harness/history.js';
import { serve } from './harness/server.js';

test('Firefox plays a whole game by clicks, and gets a reply from the worker', async (t) => {
  const server = await serve();
  t.after(() => server.stop());
  await withFirefox(async ({ goto, click, attribute }) => {
    const { turns, position } = shortest('1-0', 'two-stones');
    await goto(`${server.url}#white=human&black=human`);
    for (const turn of turns) {
      const before = await attribute('data-position');
      for (const point of turn.split(/[-x]/)) await click(`[data-point="${point}"]`);
      await until(async () => (await attribute('data-position')) !== before, turn);
    }
    assert.deepEqual([await attribute('data-position'), await attribute('data-result')], [position, '1-0 two-stones']);

    await goto(`${server.url}?again#moves=d6&white=human&black=4`);
    await until(async () => (await attribute('data-position')).endsWith(' w 8 8'), "the computer's reply");
  });
});
