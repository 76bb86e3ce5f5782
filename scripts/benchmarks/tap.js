// How soon a slow phone shows what a tap did.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from '../../tests/e2e/harness/browser.js';
import { until } from '../../tests/e2e/harness/game.js';
import { shortest } from '../../tests/e2e/harness/history.js';
import { PHONE, startSession } from '../../tests/e2e/harness/session.js';
import { median } from './median.js';

const GAMES = 3;
const SLOWDOWN = 4;
const MEDIAN_MS = 60;
const WORST_MS = 120;
const SOUND_MS = 70;
const LOOK_MS = 1500;
const BETWEEN_TAPS_MS = 400;
/** The browser reports no interaction that is quicker, so those count as this. */
const QUICKEST_MS = 16;
const VISITOR = { viewport: PHONE, deviceScaleFactor: 2, hasTouch: true, isMobile: true, reducedMotion: 'no-preference' };

/** In the page: notes each interaction's time from the finger to the screen, and each long task. */
function observe(durationThreshold) {
  Object.assign(window, { interactions: new Map(), longTasks: [] });
  const note = ({ interactionId: id, duration }) => id && window.interactions.set(id, Math.max(duration, window.interactions.get(id) ?? 0));
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: 'event', durationThreshold });
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries())).observe({ type: 'longtask' });
}

/** In the page: forgets what it has noted, and returns the longest of each. */
function takeNotes() {
  const paint = Math.max(0, ...window.interactions.values());
  const task = Math.max(0, ...window.longTasks.splice(0).map(({ duration }) => duration));
  window.interactions.clear();
  return { paint, task };
}

/** In the page: where each point is, once the board is there. */
function centresOfPoints() {
  const centres = [...document.querySelectorAll('[data-point]')].map((point) => {
    const { x, y, width, height } = point.getBoundingClientRect();
    return [point.dataset.point, [x + width / 2, y + height / 2]];
  });
  return centres.length > 0 && Object.fromEntries(centres);
}

/** A whole game between two people. It has a browser of its own, since a browser starts its sound only once. */
async function tapThrough(record) {
  const browser = await launch();
  const session = await startSession(browser);
  // Locators would put Playwright's own listeners into the page, and their time into the first tap.
  const game = await session.open('#white=human&black=human', { ...VISITOR, wait: false });
  const centres = await until(() => game.page.evaluate(centresOfPoints), 'the board');
  const devTools = await game.page.context().newCDPSession(game.page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await sleep(LOOK_MS);
  await game.page.evaluate(observe, QUICKEST_MS);
  const taps = [];
  for (const point of record.turns.flatMap((turn) => turn.split(/[-x]/))) {
    await game.page.touchscreen.tap(...centres[point]);
    await sleep(BETWEEN_TAPS_MS);
    taps.push(await game.page.evaluate(takeNotes));
  }
  const position = await game.position();
  await session.finish().finally(() => browser.close());
  assert.equal(position, record.position, 'a tap was lost');
  assert.ok(taps.some(({ paint }) => paint > 0), 'nothing was observed');
  return taps.map(({ paint, task }) => ({ paint: Math.max(paint, QUICKEST_MS), task }));
}

export async function tap(_, report) {
  const games = [];
  while (games.length < GAMES) games.push(await tapThrough(shortest('0-1', 'two-stones')));
  const times = games.flat().map(({ paint }) => paint);
  const figure = (what, time, limit) => report(what, `${time} ms`, `${limit} ms`, time <= limit);
  figure(`tap to paint, ${SLOWDOWN} times slower: the median of ${times.length}`, median(times), MEDIAN_MS);
  figure('  the worst', Math.max(...times), WORST_MS);
  figure('  the worst first tap', Math.max(...games.map(([first]) => first.paint)), WORST_MS);
  const task = Math.max(...games.map(([first]) => first.task));
  report('  the longest task while sound starts', task ? `${task} ms` : 'under 50 ms', `${SOUND_MS} ms`, task <= SOUND_MS);
}
