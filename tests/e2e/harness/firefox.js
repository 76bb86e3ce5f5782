// Just enough WebDriver to play in Firefox, which Playwright drives only in a patched build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { PATIENCE_MS } from './game.js';

async function startDriver() {
  const driver = spawn('geckodriver', ['--port', '0', '--websocket-port', '0'], { stdio: ['ignore', 'pipe', 'ignore'] });
  await once(driver, 'spawn');
  for await (const line of createInterface({ input: driver.stdout })) {
    const address = /Listening on (\S+)/.exec(line)?.[1];
    if (!address) continue;
    driver.stdout.resume();
    return { driver, url: `http://${address}` };
  }
  throw new Error('geckodriver ended before it listened');
}

/** Calls `body` with `{ goto, click, attribute }` for one headless Firefox tab. */
export async function withFirefox(body) {
  const { driver, url } = await startDriver();
  async function call(method, route, payload) {
    const headers = { 'Content-Type': 'application/json' };
    const response = await fetch(url + route, { method, headers, body: payload && JSON.stringify(payload) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${route}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    const alwaysMatch = { 'moz:firefoxOptions': { args: ['-headless'] }, timeouts: { implicit: PATIENCE_MS } };
    const session = `/session/${(await call('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
    const find = (value) => call('POST', `${session}/element`, { using: 'css selector', value });
    // WebDriver's own click refuses SVG groups, so the mouse is moved and pressed.
    const press = (origin) => [
      { type: 'pointerMove', origin, x: 0, y: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await body({
      goto: (address) => call('POST', `${session}/url`, { url: address }),
      click: async (selector) =>
        call('POST', `${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions: press(await find(selector)) }] }),
      attribute: async (name) => call('GET', `${session}/element/${Object.values(await find(`[${name}]`))[0]}/attribute/${name}`),
    }).finally(() => call('DELETE', session));
  } finally {
    driver.kill();
  }
}
