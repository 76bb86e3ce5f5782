// What end-to-end tests import. See CONTRIBUTING.md.
import { after, test } from 'node:test';
import { FONTS, launch } from './browser.js';
import { startSession } from './session.js';

export { FONTS } from './browser.js';
export { until } from './game.js';
export { DIST, ROOT } from './server.js';
export { DESKTOP, PHONE, PHONE_SIDEWAYS, TABLET } from './session.js';

/** Set by `scripts/test long`, which runs in full what is otherwise sampled. */
export const IS_LONG = Boolean(process.env.LONG);

const browsers = new Map();
after(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

/**
 * A test whose body gets `{ open, server, allowErrors }`. It also fails on a console error, an
 * uncaught exception, a breach of the content security policy or a request to another origin.
 * `options` are those of `launch`. A test that takes a screenshot has to ask for `hasPixels`.
 */
export function browserTest(name, body, options = {}) {
  test(name, async () => {
    const kind = JSON.stringify(options);
    if (!browsers.has(kind)) browsers.set(kind, launch({ hasPixels: false, ...options }));
    const session = await startSession(await browsers.get(kind));
    const failures = [];
    await body(session).catch((error) => failures.push(error));
    await session.finish().catch((error) => failures.push(error));
    if (failures.length > 1) throw new AggregateError(failures, failures.join('\n'));
    if (failures.length > 0) throw failures[0];
  });
}

/** The same under each font, whose name the body gets too. */
export function inEachFont(name, body, fonts = FONTS) {
  for (const font of fonts) browserTest(`${name} (${font})`, (session) => body(session, font), { font });
}
