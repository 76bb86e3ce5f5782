// Downloads that move only when a test says so, and a clock for the timers that watch them.
import { PassThrough } from 'node:stream';
import { until } from './game.js';

/**
 * Sends nothing of the next file that matches until told. Once it has been asked for, the result
 * has `send(fraction)`, `finish()` and `isDropped()`. Later requests are answered as usual.
 */
export function trickle(server, pattern) {
  return new Promise((resolve) => {
    const undo = server.intercept(pattern, (body) => {
      undo();
      const stream = new PassThrough();
      let sent = 0;
      resolve({
        send: (fraction) => stream.write(body.subarray(sent, (sent += Math.floor(body.length * fraction)))),
        finish: () => stream.end(body.subarray(sent)),
        isDropped: () => stream.destroyed,
      });
      return stream;
    });
  });
}

/**
 * Returns a probe for whether a request for a file that matches has ended, well or not. Playwright's
 * `networkidle` cannot stand in: it never hears the end of a request whose worker was terminated.
 */
export function watchRequest(page, pattern) {
  let hasEnded = false;
  for (const event of ['requestfinished', 'requestfailed']) page.on(event, (request) => (hasEnded ||= pattern.test(request.url())));
  return () => hasEnded;
}

/** A script for a page or a worker, after which its timers of 20 s go by `elapse` alone. */
export const STALL_CLOCK = `(${() => {
  const { setTimeout, clearTimeout } = self;
  const timers = new Map();
  let now = 0;
  self.timersSet = 0;
  self.setTimeout = (act, delay, ...rest) => {
    if (delay !== 20_000) return setTimeout(act, delay, ...rest);
    timers.set(-++self.timersSet, { act, due: now + delay });
    return -self.timersSet;
  };
  self.clearTimeout = (id) => timers.delete(id) || clearTimeout(id);
  self.elapse = (ms) => {
    now += ms;
    for (const [id, { act, due }] of timers) if (due <= now && timers.delete(id)) act();
  };
}})();`;

export function elapse(scope, ms) {
  return scope.evaluate((ms) => self.elapse(ms), ms);
}

/** Sends most of a download in a minute on the clock of `scope`, never pausing for as long as a stall. */
export async function crawl(scope, download) {
  for (let step = 0; step < 4; step++) {
    const before = await scope.evaluate(() => self.timersSet);
    download.send(0.2);
    await until(() => scope.evaluate((before) => self.timersSet > before, before), 'the bytes to be noticed');
    await elapse(scope, 15_000);
  }
}
