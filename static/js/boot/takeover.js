// The full program downloads behind the small one, and takes its place when that one says so.
import { download } from './download.js';

/** @type {Promise<void> | undefined} */
let loading;
let failures = 0;
/** @type {import('./download.js').Program} */
let full;
/** @type {string | undefined} */
let handover;

/** @type {(value: void) => void} */
let noteTried;
/** Resolves once the first download of the full program has ended, well or not. */
export const fullWasTried = new Promise((resolve) => (noteTried = resolve));

/** Downloads the full program once. After a failure or a stall, the next call tries again. */
export function loadFull() {
  loading ??= attempt().finally(noteTried);
  return loading;
}

async function attempt() {
  const controller = new AbortController();
  // Browsers remember a failed import and queue behind a stalled download, so a retry needs new addresses.
  const options = { query: failures ? `?retry=${failures}` : '', signal: controller.signal };
  try {
    full = await new Promise((resolve, reject) => {
      download('full', () => reject(new Error('full stalled')), options).then(resolve, reject);
    });
  } catch (error) {
    controller.abort();
    failures += 1;
    loading = undefined;
    throw error;
  }
}

/** Yew leaves its work for a later frame once 16 ms have passed, which would show a page without its screen or its focus. */
function stopTimeForThisTask() {
  const { now } = Date;
  const stoppedAt = now();
  Date.now = () => stoppedAt;
  setTimeout(() => (Date.now = now));
}

/**
 * Runs the full program as soon as the small one has returned, and so before any paint or input.
 * @param {string} state what the small program holds and could not store
 */
export function startFull(state) {
  handover = state;
  queueMicrotask(() => {
    stopTimeForThisTask();
    try {
      full.glue.initSync({ module: full.module });
    } catch (error) {
      // Chromium refuses a large module this way: one over 8 MB, or before version 115 over 4 kB.
      if (!(error instanceof RangeError)) throw error;
      full.glue.default({ module_or_path: full.module });
    }
  });
}

export function takeHandover() {
  const state = handover;
  handover = undefined;
  return state;
}
