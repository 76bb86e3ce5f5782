// Times importing long games in Chromium: reading the file, and then opening it on the board.
// Usage: node tests/e2e/import.bench.js
import { launch } from './harness/browser.js';
import { openScreen } from './harness/screens.js';
import { startSession } from './harness/session.js';

const PLACED = 'g1 a4 a1 b6 d5 f6 e5 f2 e4 d7 d6 g7 b2 g4 c4 b4 c3 d2'.split(' ');
const SHUFFLE = ['c3-d3', 'd7-a7', 'd3-c3', 'a7-d7'];
const RUNS = 5;

function record(length) {
  const turn = (ply) => PLACED[ply] ?? SHUFFLE[(ply - PLACED.length) % SHUFFLE.length];
  return Array.from({ length }, (_, ply) => (ply % 2 ? turn(ply) : `${ply / 2 + 1}. ${turn(ply)}`)).join(' ');
}

/** Runs in the page. Each time ends when the frame that shows the result has been drawn. */
async function timeImport(text) {
  async function time(act, selector) {
    const start = performance.now();
    act();
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }
  const input = document.querySelector('.import input[type=file]');
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'game.pgn'));
  input.files = transfer.files;
  const read = await time(() => input.dispatchEvent(new Event('change', { bubbles: true })), '.import .primary');
  const open = await time(() => document.querySelector('.import .primary').click(), '[data-position$=" 0 0"]');
  return { read, open };
}

const browser = await launch();
const session = await startSession(browser);
try {
  for (const length of [200, 2000, 10_000]) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const game = await session.open();
      await openScreen(game, 'import');
      runs.push(await game.page.evaluate(timeImport, record(length)));
      await game.page.close();
    }
    const { read, open } = runs.sort((a, b) => a.read + a.open - b.read - b.open)[RUNS >> 1];
    console.log(`${length} turns: ${(read + open).toFixed(0)} ms (read ${read.toFixed(0)}, open ${open.toFixed(0)})`);
  }
} finally {
  await session.finish().finally(() => browser.close());
}
