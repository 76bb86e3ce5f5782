import assert from 'node:assert/strict';
import { browserTest, until } from './harness/index.js';
import { hold, newGame, notice, press, says, turns, withoutPauses } from './harness/page.js';
import { openScreen } from './harness/screens.js';

/** One click towards a legal turn, found by the labels that a screen reader would read. */
function clickSomething(game) {
  return game.board.evaluate((board) => {
    const labelled = (end) => [...board.querySelectorAll(`[aria-label$="${end}"]`)];
    const choices = ['can be captured', 'can move here', 'can move', 'empty'].map(labelled).find((all) => all.length);
    window.clicks = (window.clicks ?? 0) + 1;
    choices[(window.clicks * 7) % choices.length].dispatchEvent(new MouseEvent('click', { bubbles: true }));
  });
}

browserTest('the page opens ready, and a whole game is played against the real worker', async ({ open }) => {
  const game = await open('', { init: withoutPauses });
  assert.equal(await game.page.locator('dialog').count(), 0);
  while (!(await game.isOver())) {
    await clickSomething(game);
    await game.waitForTurn('w');
  }
  assert.ok((await turns(game)).length > 10);
  assert.equal(game.page.workers().length, 1);
  await game.page.getByRole('button', { name: 'Review the game' }).waitFor();
});

browserTest('two computers play out a game that is chosen in the dialog', async ({ open }) => {
  const game = await open('', { init: withoutPauses });
  await newGame(game, { game: 'Twelve', flip: 'Flying', White: '4 · Cat', Black: '1 · Chick' });
  assert.match(await game.waitForEnd(), /^(1-0|0-1|1\/2-1\/2) /);
  assert.match(game.page.url(), /#variant=twelve-noflying&moves=.*&white=4&black=1/);
});

browserTest('undo and a new game end a search at once', async ({ open }) => {
  /** Lets the page hear that a search has begun, and never its answer. */
  function init() {
    const { addEventListener } = Worker.prototype;
    Worker.prototype.addEventListener = function (name, listener, options) {
      const hear = (event) => {
        if (typeof event.data === 'string') listener(event);
        if (/^searching/.test(event.data)) window.searches = (window.searches ?? 0) + 1;
      };
      addEventListener.call(this, name, hear, options);
    };
  }
  const game = await open('#black=3', { init });
  for (const [index, cancel] of [() => press(game, 'Undo'), () => newGame(game, { game: 'Six' })].entries()) {
    await game.play('d2');
    await until(() => game.page.evaluate((count) => window.searches > count, index));
    // The page may have warmed it up before the turn, so its start is nothing to wait for.
    const worker = await until(() => game.page.workers()[0]);
    await Promise.all([worker.waitForEvent('close'), cancel()]);
    await says(game, 'Your turn');
  }
});

browserTest('undo and a new game leave a worker to load, and a reload takes the turn up again', async ({ open, server, allowErrors }) => {
  allowErrors(/abort/i);
  const release = hold(server, /worker.*wasm/);
  const game = await open('#black=3');
  for (const cancel of [() => press(game, 'Undo'), () => newGame(game, { game: 'Six' })]) {
    await game.play('d2');
    await says(game, 'Hare is thinking');
    await until(() => game.page.workers().length === 1);
    await cancel();
    await says(game, 'Your turn');
    await until(() => game.page.workers().length === 1);
  }
  await game.play('c4');
  await game.reload();
  await says(game, 'Hare is thinking');
  release();
  await game.waitForTurn('w');
  assert.match(`${await turns(game)}`, /^c4,\w\d$/);
});

browserTest('a worker that does not load is reported, and a retry goes on with the game', async ({ open, server, allowErrors }) => {
  allowErrors(/404|worker|WebAssembly/i);
  for (const file of [/worker-loader/, /worker.*wasm/]) {
    const mend = server.intercept(file, () => 404);
    const game = await open('#black=1&moves=d6');
    await says(game, 'The computer is not answering');
    mend();
    await press(game, 'Try again');
    await game.waitForTurn('w');
    assert.equal((await turns(game))[0], 'd6');
  }
});

browserTest('a worker that dies while it thinks is replaced unasked', async ({ open, server, allowErrors }) => {
  allowErrors(/died/);
  const mend = server.intercept(/worker-loader/, () => {
    mend();
    return 'onmessage = () => { throw new Error("died"); };';
  });
  const game = await open('#black=1&moves=d6');
  await game.waitForTurn('w');
  assert.equal(server.requests.filter(({ file }) => file.includes('worker-loader')).length, 2);
});

browserTest('the computer declines a draw when it is ahead, and accepts when it is behind', async ({ open }) => {
  const position = 'position=W.W/W../.W./W....W/.W./B.B/B.B';
  const ahead = await open(`#${position}_b_0_0&white=4`);
  await press(ahead, 'Offer a draw');
  await says(ahead, 'Cat declines the draw');
  const behind = await open(`#${position}_w_0_0&black=4`);
  await press(behind, 'Offer a draw');
  assert.equal(await behind.waitForEnd(), '1/2-1/2 agreement');
});

browserTest('a hint gives the idea, then the turn, and marks the game', async ({ open }) => {
  const game = await open('#variant=three&moves=a1,a2,b1,b2');
  await press(game, 'Hint');
  await game.page.getByRole('button', { name: 'Show the turn' }).waitFor();
  assert.doesNotMatch(await game.page.locator('.status-detail').textContent(), /c1/);
  assert.equal(await game.board.locator('.arrow').count(), 0);
  await press(game, 'Show the turn');
  await says(game, 'c1');
  assert.equal(await game.board.locator('.arrow').count(), 1);
  await game.axe('a hint');
  assert.match(await game.page.evaluate(() => Object.values(localStorage).join()), /&hints=1/);
});

browserTest('a draw against Unbeatable is celebrated', async ({ open }) => {
  const game = await open('#variant=three&white=unbeatable', { init: withoutPauses });
  // The hint holds the draw, so that the game ends by repetition or by the move limit.
  while (await game.waitForTurn('b').then(async () => !(await game.isOver()))) {
    await press(game, 'Hint');
    await press(game, 'Show the turn');
    const hint = await game.page.locator('.status-detail').textContent();
    await game.play(hint.match(/[a-c][1-3](-[a-c][1-3])?/)[0]);
  }
  await says(game, 'A draw against Unbeatable!');
});

browserTest('without its data Unbeatable plays on and says so, and one button fetches it all', async ({ open, server, allowErrors }) => {
  allowErrors(/404/);
  const mend = server.intercept(/^data\//, () => 404);
  const game = await open('#variant=six&white=unbeatable', { serviceWorkers: 'allow' });
  await says(game, 'guarantee is off: its data did not download');
  await notice(game, 'It plays on by search');
  const settings = await openScreen(game, 'settings');
  await press(game, 'Download all for offline play');
  await settings.getByText('The download did not finish').waitFor();
  mend();
  const release = hold(server, /^data\//);
  await press(game, 'Download all for offline play');
  await settings.getByRole('progressbar').waitFor();
  release();
  await until(() => settings.getByText('ready to play offline').isVisible());
});

browserTest('the worker is told the clock of the computer', async ({ open }) => {
  function init() {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      window.request = [...message];
      postMessage.call(this, message);
    };
  }
  const game = await open('', { init });
  await newGame(game, { Clock: '1 min + 0 s' });
  await game.play('d6');
  await game.waitForTurn('w');
  // A request ends with its clock: see src/protocol.
  const [hasClock, low, middle, high, increment] = (await game.page.evaluate(() => window.request)).slice(-5);
  const remaining = (low % 128) + 128 * (middle % 128) + 128 ** 2 * high;
  assert.deepEqual([hasClock, increment], [1, 0]);
  assert.ok(remaining > 50_000 && remaining <= 60_000, `${remaining}`);
});
