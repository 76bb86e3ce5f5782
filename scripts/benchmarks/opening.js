// How long a long game and a long history take to open.
import assert from 'node:assert/strict';
import { RECORDED, fillHistory, stored } from '../../tests/e2e/harness/history.js';
import { closeScreen, openScreen } from '../../tests/e2e/harness/screens.js';
import { startSession } from '../../tests/e2e/harness/session.js';
import { median } from './median.js';
import { notePaint } from './paint.js';

const RUNS = 5;
const LIMIT_MS = 200;
const SQUARES = ['a7 d7 g7 g4 g1 d1 a1 a4', 'b6 d6 f6 f4 f2 d2 b2 b4', 'c5 d5 e5 e4 e3 d3 c3 c4'].map((s) => s.split(' '));

/** A link to a game in which stones wander round their own squares, two a colour, so no mill forms. */
function longGame(length) {
  const sides = [['a7', 'g1', 'b6', 'f2'], ['c5', 'e3', 'f6', 'b2']];
  const seen = new Set();
  const turns = [];
  for (let seed = 1, tries = 0; turns.length < length; tries += 1) {
    seed = (seed * 48271) % 2147483647;
    const [stones, index] = [sides[turns.length % 2], seed % 4];
    const square = SQUARES.find((points) => points.includes(stones[index]));
    const to = square.at((square.indexOf(stones[index]) + (seed & 4 ? 1 : -1)) % 8);
    const after = `${stones.with(index, to).sort()} ${sides[1 - (turns.length % 2)].toSorted()}`;
    if (sides.flat().includes(to) || (seen.has(after) && tries < 100)) continue;
    seen.add(after);
    turns.push(`${stones[index]}-${to}`);
    [stones[index], tries] = [to, 0];
  }
  return `#position=W../W.B/B../....../..B/B.W/..W_w_0_0&limit=off&moves=${turns.join(',')}`;
}

async function medianTime(measure) {
  const times = [];
  for (let run = 0; run < RUNS; run += 1) times.push(await measure());
  return median(times);
}

/** From following the link in an open page to the frame that shows its last position. */
async function openGame({ open }, link) {
  const game = await open('#variant=six');
  await game.page.evaluate(notePaint, '[data-position] [data-point=g7]');
  const time = await game.page.evaluate(async (hash) => {
    const start = performance.now();
    location.hash = hash;
    return (await window.painted) - start;
  }, link);
  assert.ok(game.page.url().includes(link.slice(link.indexOf('&moves='))), 'the whole game did not open');
  await game.page.context().close();
  return time;
}

/** From the click to the frame that shows the list, once the full program has loaded. */
async function openHistory({ open }, count) {
  const game = await open();
  const storedGame = (index) => stored(index + 1, RECORDED[index % RECORDED.length], `white=human&black=${(index % 8) + 1}`);
  await fillHistory(game, Array.from({ length: count }, (_, index) => storedGame(index)));
  await closeScreen(await openScreen(game, 'share'));
  await game.page.evaluate(notePaint, '.history-game');
  await game.page.evaluate(() => addEventListener('click', (event) => (window.clicked = event.timeStamp), true));
  const screen = await openScreen(game, 'history');
  const time = await game.page.evaluate(async () => (await window.painted) - window.clicked);
  await screen.getByRole('heading', { name: `Games (${count})` }).waitFor();
  await game.page.context().close();
  return time;
}

export async function opening(browser, report) {
  const session = await startSession(browser);
  async function measure(what, hasTarget, once) {
    const time = await medianTime(once);
    report(what, `${Math.round(time)} ms`, hasTarget && `${LIMIT_MS} ms`, time < LIMIT_MS);
  }
  for (const turns of [200, 2000, 10_000]) {
    await measure(`a game of ${turns} turns`, turns === 2000, () => openGame(session, longGame(turns)));
  }
  for (const games of [100, 1000]) {
    await measure(`a history of ${games} games`, games === 1000, () => openHistory(session, games));
  }
  await session.finish();
}
