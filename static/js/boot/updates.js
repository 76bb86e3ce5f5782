// What a page does when another build has been published.
import { interrupt } from './notices.js';
import { SETTLE_MS, ask, ownRegistration, workers } from './service.js';
import { build, site } from './site.js';
import { forgetTexts } from './texts.js';
import { pause } from './wait.js';

const PATIENCE_MS = 2000;

/** Says so if the site has moved on to another build, which takes this one's files away. */
export async function noticeUpdate() {
  // The file at fault may be a catalogue that only the game could tell from a sound one.
  forgetTexts();
  const page = await fetch(site, { cache: 'no-store' }).then((response) => response.text(), () => '');
  const published = /build-[0-9a-f]{12}/.exec(page);
  if (published && published[0] !== build) interrupt('updated');
}

/**
 * Asks a waiting build to take over, and tells whether it has. The start is the only moment with no
 * game running. If it takes over too late, this page carries on with its own build.
 */
export async function takeUpdate() {
  const waiting = workers?.controller && (await ownRegistration())?.waiting;
  if (!waiting) return false;
  // Chromium puts the change off while the old worker has requests to answer.
  await pause(SETTLE_MS);
  const changed = new Promise((resolve) => workers?.addEventListener('controllerchange', resolve));
  const answered = ask(waiting, 'take over').then((takingOver) => takingOver && changed);
  await Promise.race([answered, pause(PATIENCE_MS)]);
  return workers?.controller === waiting;
}
