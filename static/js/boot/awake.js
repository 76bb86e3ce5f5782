import { ignore } from './wait.js';

// A game that was left on the table must not drain the battery.
const AWAKE_MS = 600000;

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;
let drowse = 0;

/**
 * Keeps the screen awake for a while from now, or lets it sleep. Browsers drop the lock of a hidden page.
 * @param {boolean} isWanted
 */
export function keepAwake(isWanted) {
  clearTimeout(drowse);
  if (isWanted && !document.hidden && navigator.wakeLock) {
    wakeLock ??= navigator.wakeLock.request('screen').catch(ignore);
    drowse = setTimeout(keepAwake, AWAKE_MS, false);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}
