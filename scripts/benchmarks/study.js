// How long a large study takes to open, to step through and to change, and how long a step of Show why takes.
import { closeScreen, isOnTop, openScreen } from '../../tests/e2e/harness/screens.js';
import { startSession } from '../../tests/e2e/harness/session.js';
import { linkTo, studyBoard, wideStudy } from '../../tests/e2e/harness/study.js';
import { median } from './median.js';
import { notePaint } from './paint.js';

const RUNS = 5;
const TURNS = 5000;
const LIMITS_MS = { open: 200, step: 50 };
const WHAT = { open: 'opening it', step: 'a step', change: 'a change, saved' };

/** From a click to the frame that shows `selector`. */
async function timeClick({ page }, control, selector) {
  await page.evaluate(notePaint, selector);
  await page.evaluate(() => addEventListener('click', (event) => (window.clicked = event.timeStamp), { capture: true, once: true }));
  await control.click();
  return page.evaluate(async () => (await window.painted) - window.clicked);
}

/** The median of each time. The study is opened from the history. */
async function measure({ open }, turns) {
  const game = await open(linkTo(wideStudy(turns)));
  await closeScreen(await studyBoard(game));
  const history = await openScreen(game, 'history');
  await history.locator('.history-study').waitFor();
  const times = { open: [], step: [], change: [] };
  for (let run = 0; run < RUNS; run += 1) {
    times.open.push(await timeClick(game, history.locator('.history-study .history-open'), '.study-tree'));
    const board = await studyBoard(game);
    const button = (name) => board.getByRole('button', { name, exact: true });
    for (let step = 0; step < 4; step += 1) {
      const place = await board.locator('[aria-current]').getAttribute('data-place');
      times.step.push(await timeClick(game, button('Next move'), `[aria-current]:not([data-place="${place}"])`));
    }
    await button('Notes').click();
    times.change.push(await timeClick(game, button('! Good move'), '.study-glyphs [aria-pressed=true]'));
    await button('Undo').click();
    await closeScreen(board);
  }
  await game.page.context().close();
  return Object.fromEntries(Object.entries(times).map(([kind, all]) => [kind, median(all)]));
}

/** The median time of a step through the trap of the first opening. */
async function measureWhy({ open }) {
  const game = await open('#screen=openings');
  const button = (name) => game.page.getByRole('button', { name, exact: true }).last();
  for (const name of ['Opposite crossings', 'Show why']) await button(name).click();
  await isOnTop(game, 'why');
  const times = [];
  for (let run = 0; run < RUNS; run += 1) {
    await game.page.locator('.why .coach-stepper button').first().click();
    for (const point of ['d7', 'd5', 'c4', 'b6']) {
      times.push(await timeClick(game, button('Next move'), `.why [data-point=${point}][aria-label*=" stone"]`));
    }
  }
  return median(times);
}

export async function study(browser, report) {
  const session = await startSession(browser);
  const [usual, tenfold] = [await measure(session, TURNS), await measure(session, 10 * TURNS)];
  for (const [kind, what] of Object.entries(WHAT)) {
    const [limit, growth] = [LIMITS_MS[kind], tenfold[kind] / usual[kind]];
    report(`a study of ${TURNS} turns: ${what}`, `${Math.round(usual[kind])} ms`, limit && `${limit} ms`, usual[kind] <= limit);
    report(`  ten times as many: ${Math.round(tenfold[kind])} ms`, `${growth.toFixed(1)} times`, '10 times', growth <= 10);
  }
  const step = await measureWhy(session);
  report('a step of Show why', `${Math.round(step)} ms`, `${LIMITS_MS.step} ms`, step <= LIMITS_MS.step);
  await session.finish();
}
