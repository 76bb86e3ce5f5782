import assert from 'node:assert/strict';
import { RECORDED, shortest } from './harness/history.js';
import { PHONE, browserTest, until } from './harness/index.js';
import { doubleTap, newGame, notice, press, says, turns, whileLagging } from './harness/page.js';
import { openScreen } from './harness/screens.js';

const MOVING = '#position=WW./BBB/.../B....W/.../.../W.._w_0_0';

async function centre(game, point) {
  const { x, y, width, height } = await game.point(point).boundingBox();
  return [x + width / 2, y + height / 2];
}

browserTest('two people play a whole game on a phone, undo its end and step through it', async ({ open }) => {
  const record = shortest('1-0', 'two-stones');
  const game = await open('#variant=nine', { viewport: PHONE, hasTouch: true });
  for (const point of record.turns.flatMap((turn) => turn.split(/[-x]/))) {
    await game.page.touchscreen.tap(...(await centre(game, point)));
  }
  await says(game, 'White wins Black has only two stones left.');
  assert.deepEqual([await game.position(), await game.result()], [record.position, '1-0 two-stones']);
  assert.ok(game.page.url().includes(`moves=${record.turns}&`));
  await game.axe('a finished game');

  await press(game, 'Undo');
  await until(async () => !(await game.isOver()));
  await press(game, 'Redo');
  await press(game, 'Moves');
  await press(game, 'To the start');
  await game.waitForPosition('.../.../.../....../.../.../... w 9 9');
  await press(game, 'Next turn');
  await game.axe('the move list');
  assert.match(await game.position(), / b 8 9$/);
  await press(game, 'To the end');
  assert.equal(await game.waitForEnd(), '1-0 two-stones');
});

browserTest('a link to each kind of ending of each variant gives its position and result', async ({ open }) => {
  const game = await open();
  for (const record of new Map(RECORDED.map((one) => [`${one.variant} ${one.reason}`, one])).values()) {
    await game.page.evaluate((hash) => (location.hash = hash), `variant=${record.variant}&moves=${record.turns}`);
    await game.waitForPosition(record.position);
    assert.equal(await game.result(), `${record.result} ${record.reason}`);
  }
});

browserTest('a stone is dragged, glides, and closes a mill that spares a protected stone', async ({ open }) => {
  const game = await open(MOVING, { reducedMotion: 'no-preference' });
  const { mouse } = game.page;
  const drag = async (from, to) => {
    await mouse.move(...(await centre(game, from)));
    await mouse.down();
    await mouse.move(...(await centre(game, to)), { steps: 4 });
    await mouse.up();
  };
  await game.page.evaluate(() => {
    const { animate } = Element.prototype;
    window.glides = 0;
    Element.prototype.animate = function (...args) {
      window.glides += 1;
      return animate.apply(this, args);
    };
  });
  await drag('a1', 'g1');
  await says(game, 'to the next point only');
  await drag('g4', 'g7');
  await says(game, 'A mill!');
  await game.click('d6');
  await says(game, 'That stone is in a mill');
  await game.axe('a refused capture');
  await game.play('a4');
  assert.deepEqual(await turns(game), ['g4-g7xa4']);
  await says(game, 'you can fly');
  await game.page.emulateMedia({ reducedMotion: 'reduce' });
  await game.play('b6-g1');
  assert.equal(await game.page.evaluate(() => window.glides), 1);
});

browserTest('two people decline and accept a draw, and resign', async ({ open }) => {
  const game = await open('#moves=d6');
  const offer = async (answer) => {
    await press(game, 'Offer a draw');
    await press(game, 'Black offers');
    await press(game, answer);
  };
  await offer('Decline');
  await says(game, 'The draw was declined');
  await offer('Accept');
  assert.equal(await game.waitForEnd(), '1/2-1/2 agreement');
  await press(game, 'Undo');
  await press(game, 'Resign');
  await game.axe('the question of who resigns');
  await press(game, 'White resigns');
  assert.equal(await game.waitForEnd(), '0-1 resignation');
});

browserTest('the language comes from the browser, and a change of it is kept', async ({ open }) => {
  const game = await open('', { locale: 'tr-TR' });
  await says(game, 'Sıra sende');
  await press(game, 'English, en');
  await game.reload();
  await says(game, 'Your turn');
  assert.equal(await game.page.locator('html').getAttribute('lang'), 'en');
});

browserTest('a broken link names the turn and the cause, and the game is kept', async ({ open }) => {
  const game = await open('#moves=a1');
  const position = await game.position();
  const other = await open('#moves=d6,f4,d6', { beside: game });
  await notice(other, 'Turn 3, “d6”: That point is taken.');
  assert.equal(await other.position(), position);
  await other.axe('a notice');
  await press(other, 'Open up to there');
  await until(async () => `${await turns(other)}` === 'd6,f4');
  await other.page.evaluate(() => (location.hash = 'position=WWW/.../.../....../.../.../..._w_9_9&lang=tr'));
  await notice(other, 'toplam 12 taşı var');
});

browserTest('a match alternates colours, ignores draws, survives a reload and has a winner', async ({ open }) => {
  const game = await open();
  const score = () => game.page.locator('.player').evaluateAll((all) => all.map((p) => p.innerText.match(/Player \d|^\d+$/gm).join(': ')));
  await newGame(game, { game: 'Three', Black: 'Person', Match: 'First to 3' });
  await game.play('a1', 'a2', 'b1', 'b2', 'c1');
  await press(game, 'Next game');
  await game.reload();
  assert.deepEqual(await score(), ['Player 1: 1', 'Player 2: 0']);
  for (const buttons of [
    ['Offer a draw', 'White offers', 'Accept', 'Next game'],
    ['Resign', 'Black resigns', 'Next game'],
    ['Resign', 'White resigns'],
  ]) {
    for (const name of buttons) await press(game, name);
  }
  await says(game, 'Player 1 wins the match');
  assert.deepEqual(await score(), ['Player 1: 3', 'Player 2: 0']);
});

browserTest('clocks add the increment, survive a reload, run on where no timer fires, and ignore the date', async ({ open }) => {
  const init = () => {
    performance.now = () => window.passed ?? 0;
    const { now } = Date;
    Date.now = () => now() + (window.dateChange ?? 0);
  };
  const game = await open('', { init });
  const shows = (...times) =>
    until(async () => `${await game.page.getByRole('timer').allTextContents()}` === `${times}`, `${times}`);
  const pass = (seconds, hours) =>
    game.page.evaluate((changes) => {
      Object.assign(window, changes);
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, { passed: seconds * 1000, dateChange: hours * 3_600_000 });
  await newGame(game, { Black: 'Person', Clock: '3 min + 2 s' });
  await game.play('d6');
  await pass(20, -5);
  await shows('2:40', '3:02');
  await pass(50, 5);
  await shows('2:10', '3:02');
  await game.axe('the clocks');
  await game.reload();
  await game.play('f4');
  await shows('2:12', '3:02');
  await pass(182, 0);
  assert.equal(await game.waitForEnd(), '0-1 time');
});

browserTest('New game starts the match that it shows', async ({ open }) => {
  const game = await open('#variant=nine');
  const dialog = await openScreen(game, 'setup');
  await dialog.getByRole('combobox', { name: 'Match' }).selectOption({ label: 'First to…' });
  const byLink = dialog.getByRole('switch', { name: 'Play by link' });
  await byLink.check();
  await byLink.uncheck();
  await press(game, 'Start');
  await game.page.getByText('first to 7').waitFor();
  await (await openScreen(game, 'setup')).getByRole('spinbutton').fill('2.0');
  await press(game, 'Start');
  await game.page.getByText('first to 2').waitFor();
});

browserTest('New game starts the match that was typed, though the page lags behind', async ({ open }) => {
  const game = await open('#variant=nine');
  const dialog = await openScreen(game, 'setup');
  await dialog.getByRole('combobox', { name: 'Match' }).selectOption({ label: 'First to…' });
  await dialog.getByRole('spinbutton').selectText();
  await whileLagging(game, () => game.page.keyboard.type('12\n'));
  assert.match(await game.page.locator('.title', { hasText: 'first to' }).textContent(), /first to 12$/);
});

browserTest('a double tap does one thing, by mouse and by finger', async ({ open }) => {
  for (const hasTouch of [false, true]) {
    const game = await open('#moves=a7,b6,d7,d6&offer=black', { viewport: PHONE, hasTouch });
    const twice = (control) => doubleTap(control, hasTouch);
    const button = (name) => game.page.getByRole('button', { name, exact: true });
    await twice(button('Accept'));
    assert.equal(await game.result(), '1/2-1/2 agreement');
    await press(game, 'Undo');
    await game.click('g7');
    await twice(game.point('b6'));
    assert.equal((await turns(game)).at(-1), 'g7xb6');
    await twice(button('Undo'));
    assert.equal((await turns(game)).length, 3);
  }
});
