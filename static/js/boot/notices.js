// The notices of index.html, for when the game cannot start or go on.
import { firstPaint } from './first-paint.js';

/**
 * Shows a notice, and returns it.
 * @param {'unsupported' | 'old' | 'failed' | 'updated' | 'crashed'} notice
 */
export function show(notice, onPress = () => location.reload()) {
  const box = /** @type {HTMLElement} */ (document.getElementById(`boot-${notice}`));
  const button = box.querySelector('button');
  if (button) button.onclick = onPress;
  box.hidden = false;
  firstPaint.hidden = true;
  return box;
}

/**
 * Shows a notice in mid-play, when only a dialog can rise above an open sheet.
 * @param {'updated' | 'crashed'} notice
 */
export function interrupt(notice) {
  const box = show(notice);
  if (box.closest('dialog')) return;
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.setAttribute('aria-label', 'Dokuz Taş');
  dialog.append(box);
  dialog.onclose = () => dialog.showModal();
  dialog.showModal();
}

/**
 * Only the first cause is shown: a panic is followed by a trap, which says less.
 * @param {string} cause
 */
export function noticeCrash(cause) {
  const line = /** @type {HTMLElement} */ (document.getElementById('boot-cause'));
  line.textContent ||= cause;
  interrupt('crashed');
}

/**
 * Tells whether an error is a trap, and if so shows it.
 * @param {unknown} error
 */
export function noticeTrap(error) {
  const isTrap = error instanceof WebAssembly.RuntimeError;
  if (isTrap) noticeCrash(error.message);
  return isTrap;
}

/**
 * @param {string} lang
 * @param {string[]} texts by their numbers, and empty where the catalogue has none
 */
export function translateNotices(lang, texts) {
  for (const span of Array.from(document.querySelectorAll('[data-text]'))) {
    const textContent = texts[Number(span.getAttribute('data-text'))];
    if (textContent) Object.assign(span, { textContent, lang, dir: 'auto' });
  }
}
