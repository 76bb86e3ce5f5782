// Starts the game or says why it cannot. A classic script, so that old browsers run it too.
(function () {
  'use strict';

  const folder = new URL('.', /** @type {HTMLScriptElement} */ (document.currentScript).src);
  // The offline copy downloads only once the board and the engine have had the connection.
  const OFFLINE_DELAY_MS = 3000;
  const SETTLE_MS = 500;
  const UPDATE_PATIENCE_MS = 2000;
  // A module that names `externref`, the newest part of WebAssembly that the game needs.
  const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];
  let failures = 0;

  /** @param {'unsupported' | 'failed' | 'crashed'} notice */
  function show(notice) {
    const box = /** @type {HTMLElement} */ (document.getElementById(`boot-${notice}`));
    const retry = box.querySelector('button');
    if (retry) retry.onclick = () => location.reload();
    box.hidden = false;
  }

  /**
   * Loads one of the page's programs and runs its `main`.
   * @param {'app' | 'extras'} name
   */
  async function run(name) {
    // Browsers remember a failed import, so a retry needs a new address.
    const glue = new URL(`${name}.js${failures ? `?retry=${failures}` : ''}`, folder);
    try {
      await (await import(glue.href)).default();
    } catch (error) {
      failures += 1;
      throw error;
    }
  }

  /** @param {string} name */
  function addStyles(name) {
    const link = document.createElement('link');
    link.rel = 'stylesheet';
    link.href = new URL(name, folder).href;
    return new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = () => {
        link.remove();
        reject(new Error(`${name} did not load`));
      };
      document.head.append(link);
    });
  }

  /** @type {Promise<void> | undefined} */
  let extras;

  /** Loads the extra screens once. After a failure, the next call tries again. */
  function loadExtras() {
    extras =
      extras ||
      addStyles('extras.css')
        .then(() => run('extras'))
        .catch((error) => {
          extras = undefined;
          throw error;
        });
    return extras;
  }

  /** @param {number} ms */
  function pause(ms) {
    return new Promise((resolve) => setTimeout(resolve, ms));
  }

  /**
   * Asks a waiting build to take over, and tells whether it has. This is the only moment with no
   * game running. If it takes over too late, this page carries on with its own build.
   */
  async function takeUpdate() {
    const workers = navigator.serviceWorker;
    const registration = workers && workers.controller && (await workers.getRegistration());
    const waiting = registration && registration.waiting;
    if (!waiting) return false;
    // Chromium puts the change off while the old worker has requests to answer.
    await pause(SETTLE_MS);
    const { port1, port2 } = new MessageChannel();
    const answered = new Promise((resolve) => {
      port1.onmessage = ({ data: takingOver }) => takingOver || resolve(undefined);
      workers.addEventListener('controllerchange', resolve);
    });
    waiting.postMessage('take over', [port2]);
    await Promise.race([answered, pause(UPDATE_PATIENCE_MS)]);
    return workers.controller === waiting;
  }

  async function keepOffline() {
    await navigator.serviceWorker.register('service-worker.js');
  }

  /** @param {unknown} error */
  function noticeCrash(error) {
    if (error instanceof WebAssembly.RuntimeError) show('crashed');
  }

  async function start() {
    // Private windows and plain HTTP have no service workers, and the game needs none.
    const playOnline = () => {};
    if (await takeUpdate().catch(playOnline)) return location.reload();
    await run('app');
    addEventListener('error', (event) => noticeCrash(event.error));
    addEventListener('unhandledrejection', (event) => noticeCrash(event.reason));
    setTimeout(() => keepOffline().catch(playOnline), OFFLINE_DELAY_MS);
  }

  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(new Uint8Array(PROBE))) return show('unsupported');
  Object.assign(window, { loadExtras });
  start().catch((error) => {
    show('failed');
    console.error(error);
  });
})();
