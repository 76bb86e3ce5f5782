/**
 * Types Arabic and Persian digits as 0 to 9 in a field for numbers, where Chromium would drop them unsaid.
 * @param {InputEvent} event
 */
export function typeDigits(event) {
  const typed = event.data ?? '';
  const digits = typed.replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
  const isForNumbers = /** @type {Element} */ (event.target).matches('[type=number], [inputmode=numeric]');
  if (digits === typed || !isForNumbers || !event.cancelable) return;
  event.preventDefault();
  document.execCommand('insertText', false, digits);
}
