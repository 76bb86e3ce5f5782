// The empty board of index.html, which stands in until the game has drawn its own.
import { meta, storedSettings } from './site.js';

export const firstPaint = /** @type {HTMLElement} */ (document.getElementById('first-paint'));

/**
 * Gives the page the direction and the theme that the game will, so that nothing jumps or flashes then.
 * @param {string} language
 */
export function anticipate(language) {
  if (!firstPaint.isConnected) return;
  document.dir = meta('right-to-left').split(' ').includes(language) ? 'rtl' : 'ltr';
  document.documentElement.dataset.theme = /&theme=(\w+)/.exec(storedSettings())?.[1] ?? 'system';
}

export function giveWayToGame() {
  const app = /** @type {HTMLElement} */ (document.getElementById('app'));
  new MutationObserver(() => app.firstElementChild && firstPaint.remove()).observe(app, { childList: true });
}
