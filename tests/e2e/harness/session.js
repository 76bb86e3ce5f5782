// A server and the visitors to it, watched for anything that a healthy page never does.
import assert from 'node:assert/strict';
import { Game, PATIENCE_MS } from './game.js';
import { serve } from './server.js';

export const PHONE = { width: 360, height: 640 };
export const PHONE_SIDEWAYS = { width: 640, height: 360 };
export const TABLET = { width: 768, height: 1024 };
export const DESKTOP = { width: 1280, height: 800 };

const VISITOR = { viewport: DESKTOP, locale: 'en-GB', reducedMotion: 'reduce', serviceWorkers: 'block' };

function watch(context, origin, faults) {
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(`console: ${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (event) => faults.push(`uncaught: ${event.error().stack || event.error()}`));
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol !== 'data:' && url.origin !== origin) faults.push(`another origin: ${url}`);
  });
  return context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) =>
      console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`),
    );
  });
}

/** The fake clock's frames have numbers beyond the standard's 32 bits, by which the page could not cancel them. */
async function installClock(page) {
  await page.context().addInitScript(() => {
    const { requestAnimationFrame, cancelAnimationFrame } = window;
    window.realFrames ??= { requestAnimationFrame, cancelAnimationFrame };
  });
  await page.clock.install();
  await page.context().addInitScript(() => Object.assign(window, window.realFrames));
}

export async function startSession(browser, serverOptions) {
  const server = await serve(serverOptions);
  const contexts = [];
  const faults = [];
  const allowed = [];

  async function newVisitor(options) {
    const context = await browser.newContext({ ...VISITOR, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    contexts.push(context);
    await watch(context, new URL(server.url).origin, faults);
    return context;
  }

  return {
    server,

    /**
     * Opens `link` (`#moves=d6`, or a whole address) as a new visitor with empty storage, and waits
     * for the board. Options: `beside` (a game, to open another tab of its browser), `init` (a
     * script or several to run before the page's own), `hasClock` (for `page.clock`, which cannot clear a timer
     * that was set before it), `wait: false`, `waitUntil` as for `goto`, and those of Playwright's `newContext`.
     */
    async open(link = '', { beside, init, hasClock, wait = true, waitUntil, ...options } = {}) {
      const context = beside?.page.context() ?? (await newVisitor(options));
      const game = new Game(await context.newPage());
      if (hasClock) await installClock(game.page);
      for (const script of [init ?? []].flat()) await game.page.addInitScript(script);
      await game.page.goto(new URL(link, server.url).href, { waitUntil });
      if (wait) await game.board.waitFor();
      return game;
    },

    /** Lets through the errors that a test provokes on purpose. */
    allowErrors(...patterns) {
      allowed.push(...patterns);
    },

    /** Closes everything, and fails if any tab misbehaved. */
    async finish() {
      const unexpected = faults.filter((fault) => !allowed.some((pattern) => pattern.test(fault)));
      await Promise.all(contexts.map((context) => context.close()));
      await server.stop();
      assert.deepEqual(unexpected, [], `The page misbehaved:\n${unexpected.join('\n')}`);
    },
  };
}
