// Starts the game or says why it cannot. A classic script, so that old browsers run it too.
(function () {
  'use strict';

  const folder = new URL('.', /** @type {HTMLScriptElement} */ (document.currentScript).src);
  let failures = 0;

  /** @param {'unsupported' | 'failed'} notice */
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

  if (typeof WebAssembly !== 'object') return show('unsupported');
  Object.assign(window, { loadExtras });
  run('app').catch((error) => {
    show('failed');
    console.error(error);
  });
})();
