// The main page's controls, by the names that a player sees.
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from './game.js';
import { openScreen } from './screens.js';

export function press({ page }, name) {
  return page.getByRole('button', { name, exact: true }).last().click();
}

/** Waits until the status line has these words. */
export function says({ page }, words) {
  return until(async () => (await page.locator('.status-words').textContent()).includes(words), `"${words}"`);
}

export function notice({ page }, words) {
  return page.locator('.notices .notice', { hasText: words }).waitFor();
}

export function turns({ page }) {
  return page.locator('.moves li button').allTextContents();
}

/** Starts a game from the dialog. `game` is a game's name, and the rest are selects by label. */
export async function newGame(tab, { game, flip, ...selects }) {
  const dialog = await openScreen(tab, 'setup');
  if (game) await dialog.getByRole('radio', { name: game }).check();
  for (const [name, label] of Object.entries(selects)) {
    await dialog.getByRole('combobox', { name, exact: true }).selectOption({ label });
  }
  if (flip) await dialog.getByRole('switch', { name: flip }).click();
  await press(tab, 'Start');
  await tab.page.locator('dialog:not(.live-sheet)').first().waitFor({ state: 'detached' });
}

/** An `init` script that takes out the pause before the computer's turn. */
export function withoutPauses() {
  const { setTimeout } = window;
  window.setTimeout = (act, delay) => setTimeout(act, delay <= 1000 ? 0 : delay);
}

/** An `init` script for a player who leaves the page no idle time, however busy the machine is. */
export function neverIdle() {
  const { setTimeout } = window;
  window.setTimeout = (act, delay, ...rest) => setTimeout(act, delay === 2000 ? 600_000 : delay, ...rest);
}

/** Taps twice, and waits for what may follow. Taps that were timed by the test would be no double tap on a busy machine. */
export async function doubleTap(control, isTouch) {
  const input = await control.page().context().newCDPSession(control.page());
  const box = await control.boundingBox();
  const [x, y, start] = [box.x + box.width / 2, box.y + box.height / 2, Date.now() / 1000];
  for (const clickCount of [1, 2]) {
    const timestamp = start + clickCount / 10;
    for (const type of isTouch ? ['touchStart', 'touchEnd'] : ['mousePressed', 'mouseReleased']) {
      if (isTouch) await input.send('Input.dispatchTouchEvent', { type, timestamp, touchPoints: type === 'touchEnd' ? [] : [{ x, y }] });
      else await input.send('Input.dispatchMouseEvent', { type, timestamp, x, y, clickCount, button: 'left' });
    }
  }
  await sleep(700);
}

/** Holds back the files that match, until the result is called. */
export function hold(server, files) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  server.intercept(files, (body) => released.then(() => body));
  return release;
}

/** An `init` script for a slow phone, on which Yew puts every update off. */
export function alwaysLagging() {
  const [{ setTimeout }, { now }] = [window, Date];
  let late = 0;
  Date.now = () => now() + (late += 20);
  window.setTimeout = (act, delay, ...rest) => setTimeout(act, delay === 0 ? 10 : delay, ...rest);
}

/** Runs `act` as on a slow phone: after a long frame Yew puts its updates off, and input comes before them. */
export async function whileLagging({ page }, act) {
  await page.evaluate(() => {
    const [{ setTimeout }, { now }, held] = [window, Date, []];
    let late = 0;
    Date.now = () => now() + (late += 20);
    window.setTimeout = (act, delay) => (delay === 0 ? -held.push(act) : setTimeout(act, delay));
    window.catchUp = () => {
      [window.setTimeout, Date.now] = [setTimeout, now];
      held.forEach((act) => setTimeout(act));
    };
  });
  await act();
  await page.evaluate(() => window.catchUp());
}
