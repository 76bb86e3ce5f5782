// Live play through a relay on loopback: how soon a turn shows, and what a game sends.
import { setTimeout as sleep } from 'node:timers/promises';
import { RECORDED } from '../../tests/e2e/harness/history.js';
import { inviteOf, seated } from '../../tests/e2e/harness/live.js';
import { realRelay, useRelays } from '../../tests/e2e/harness/relays.js';
import { PHONE, startSession } from '../../tests/e2e/harness/session.js';
import { median } from './median.js';

const TURNS = 60;
const BETWEEN_TURNS_MS = 1000;
const JOININGS = 5;
const VISITOR = { viewport: PHONE, reducedMotion: 'no-preference' };

/** In the page: notes the time of the last tap, and that of the frame after each new position. */
function observe() {
  const time = (since = performance.now()) => performance.timeOrigin + since;
  addEventListener('pointerup', (event) => (window.tappedAt = time(event.timeStamp)), true);
  const afterPaint = (resolve) => requestAnimationFrame(() => setTimeout(() => resolve(time())));
  window.painted = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => document.querySelector(selector) && (observer.disconnect(), afterPaint(resolve)));
      observer.observe(document, { subtree: true, attributes: true, childList: true });
    });
  window.joinable = window.painted('[data-join]').then((at) => at - performance.timeOrigin);
}

/** In the page: counts the frames of its sockets. */
function count() {
  window.traffic = { sent: [], heard: [] };
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (frame) {
    this.onmessage = ({ data }) => window.traffic.heard.push(data);
    window.traffic.sent.push(frame);
    send.call(this, frame);
  };
}

async function wholeGame(session, report) {
  const visitor = { ...VISITOR, init: `(${observe})(); (${count})()` };
  const { host, guest } = await seated(session.open, '', [visitor, visitor]);
  const times = [];
  for (const [index, turn] of RECORDED.find(({ variant, turns }) => variant === 'nine' && turns.length > TURNS).turns.slice(0, TURNS).entries()) {
    const [mover, other] = index % 2 === 0 ? [host, guest] : [guest, host];
    await sleep(BETWEEN_TURNS_MS);
    await other.page.evaluate((before) => void (window.next = window.painted(`[data-position]:not([data-position="${before}"])`)), await other.position());
    await mover.click(...turn.split(/[-x]/));
    times.push((await other.page.evaluate(() => window.next)) - (await mover.page.evaluate(() => window.tappedAt)));
  }
  report(`tap to the other board's paint: the median of ${TURNS}`, `${median(times).toFixed(0)} ms`, '100 ms', median(times) <= 100);
  report('  the worst', `${Math.max(...times).toFixed(0)} ms`);
  const { sent, heard } = await host.page.evaluate(() => window.traffic);
  const size = (frames) => `${(frames.join('').length / 1000).toFixed(1)} kB`;
  for (const [what, kind] of [['states', 36_924], ['signs of life', 26_924]]) {
    const events = sent.filter((frame) => frame.includes(`"kind":${kind}`));
    report(`one player's ${what} in that game, to each relay`, `${events.length}, ${size(events)}`);
  }
  report('  all that the player sends and receives', `${size(sent)}, ${size(heard)}`);
  await Promise.all([host, guest].map(({ page }) => page.close()));
}

async function joining(session, report) {
  const times = [];
  while (times.length < JOININGS) {
    const host = await session.open('#live=new&seat=black', VISITOR);
    const invite = await inviteOf(host);
    await sleep(BETWEEN_TURNS_MS);
    session.server.requests.length = 0;
    const guest = await session.open(invite, { ...VISITOR, init: observe, wait: false });
    times.push(await guest.page.evaluate(() => window.joinable));
    
    await Promise.all([host, guest].map(({ page }) => page.close()));
  }
  report(`a new visitor's invitation to Join: the median of ${JOININGS}`, `${median(times).toFixed(0)} ms`, '2000 ms', median(times) <= 2000);
}

export async function live(browser, report) {
  const [session, relay] = await Promise.all([startSession(browser, { gzip: true }), realRelay()]);
  useRelays(session.server, relay);
  try {
    await wholeGame(session, report);
    await joining(session, report);
  } finally {
    await session.finish().finally(relay.kill);
  }
}
