// Has the service worker make the offline copy.
import { SETTLE_MS, ask, ownRegistration, workers } from './service.js';
import { build, folder, meta } from './site.js';
import { pause } from './wait.js';

let language = 'en';
let isKeeping = false;
let unseen = !workers?.controller;

/**
 * How the copy stands, as the game's `OfflineCopy` names it. Asking keeps it growing.
 * @param {string} variant
 * @param {boolean} retry whether to go on after a failure
 * @returns {Promise<string>} only once the service worker is in charge, or cannot be
 */
export async function offlineCopy(variant, retry) {
  if (!workers) return 'impossible';
  try {
    const { active } = (await ownRegistration()) ?? (await workers.register('service-worker.js'));
    if (active?.state !== 'activated') return pause(SETTLE_MS).then(() => offlineCopy(variant, retry));
    const answer = ask(active, { build, language, variant, retry, unseen, logo: meta('owner-logo') });
    unseen = false;
    return await answer;
  } catch (error) {
    return error instanceof DOMException && /Security|NotSupported/.test(error.name) ? 'impossible' : 'failed';
  }
}

/** Browsers stop a service worker that nobody talks to, so this asks until the copy is made. */
async function complete() {
  for (let retry = true; (await offlineCopy('', retry)) === 'saving'; retry = false) await pause(SETTLE_MS);
}

/** Makes the copy, and mends it whenever the player or the connection comes back. */
export function keepOffline() {
  isKeeping = true;
  addEventListener('online', complete);
  document.addEventListener('visibilitychange', () => document.hidden || complete());
  complete();
}

/** @param {string} id */
export function keepLanguage(id) {
  language = id;
  if (isKeeping) complete();
}

/** Whether the full program can start without the network. */
export async function holdsFull() {
  if (!workers?.controller) return false;
  const kept = await Promise.all(['full.js', 'full.css', 'full_bg.wasm'].map((file) => caches.match(folder + file)));
  return kept.every(Boolean);
}
