// What end-to-end tests import. See docs/development.md.
import { after, test } from 'node:test';
import { launch } from './browser.js';
import { startSession } from './session.js';

export { until } from './game.js';
export { DIST, ROOT } from './server.js';
export { DESKTOP, PHONE, PHONE_SIDEWAYS, TABLET } from './session.js';

let browser;
after(async () => (await browser)?.close());

/**
 * A test whose body gets `{ open, server, allowErrors }`. It also fails on a console error, an
 * uncaught exception, a breach of the content security policy or a request to another origin.
 */
export function browserTest(name, body) {
  test(name, async () => {
    browser ??= launch();
    const session = await startSession(await browser);
    const failures = [];
    await body(session).catch((error) => failures.push(error));
    await session.finish().catch((error) => failures.push(error));
    if (failures.length > 1) throw new AggregateError(failures, failures.join('\n'));
    if (failures.length > 0) throw failures[0];
  });
}
