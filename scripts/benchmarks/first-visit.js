// How soon a new visitor sees the board, and what Lighthouse makes of the site on a phone.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { findChromium } from '../../tests/e2e/harness/browser.js';
import { serve } from '../../tests/e2e/harness/server.js';
import { PHONE, startSession } from '../../tests/e2e/harness/session.js';
import { KILOBITS_A_SECOND, servedBy, slowLine } from '../../tests/e2e/harness/slow-line.js';
import { median } from './median.js';
import { notePaint } from './paint.js';

const RUNS = 3;
const PAINT_MS = 1000;
const LEAST_SCORE = 95;

export async function firstPaint(browser, report) {
  for (const gzip of [true, false]) {
    const session = await startSession(browser, { gzip });
    const line = await slowLine(session.server, /./);
    session.allowErrors(servedBy(line));
    const [painted, playable] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      const { page } = await session.open(line.url, { viewport: PHONE, init: `(${notePaint})('#first-paint .toolbar')` });
      playable.push(await page.evaluate(() => performance.now()));
      painted.push(await page.evaluate(() => window.painted));
      await page.context().close();
    }
    const time = Math.round(median(painted));
    report(`${KILOBITS_A_SECOND} kbit/s, ${gzip ? 'gzip' : 'no compression'}: the empty board`, `${time} ms`, `${PAINT_MS} ms`, time < PAINT_MS);
    report('  the game', `${Math.round(median(playable))} ms`);
    await session.finish();
    line.stop();
  }
}

export async function lighthouse(_, report) {
  const server = await serve({ gzip: true });
  const flags = ['--headless', '--disable-quic', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const options = ['--quiet', '--output=json', '--no-enable-error-reporting', `--chrome-flags=${flags.join(' ')}`];
  const env = { ...process.env, CHROME_PATH: findChromium(true) };
  for (const path of ['', 'rules/en/', 'rules/tr/', 'rules/ar/']) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const { stdout } = await promisify(execFile)('lighthouse', [server.url + path, ...options], { env, maxBuffer: Infinity });
      runs.push(JSON.parse(stdout).categories);
    }
    for (const category of Object.keys(runs[0])) {
      const score = Math.round(100 * median(runs.map((categories) => categories[category].score)));
      report(`${path || 'the game'}: ${category}`, `${score}`, `${LEAST_SCORE}`, score >= LEAST_SCORE);
    }
  }
  await server.stop();
}
