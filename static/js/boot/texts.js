// Downloads the compiled catalogues.
import { translateNotices } from './notices.js';
import { keepLanguage } from './offline.js';
import { folder, languages, meta, storedSettings } from './site.js';

// As long as the game waits for a catalogue.
const PATIENCE_MS = 3000;

/** @type {Map<string, Promise<string>>} */
const catalogues = new Map();
let setbacks = 0;

/**
 * Downloads a catalogue once. After a failure, or while it is overdue, the next call tries again.
 * @param {string} id
 * @param {'board' | 'all'} part
 */
export function loadTexts(id, part) {
  const url = `${folder}texts/${id}.${part}.txt`;
  const known = catalogues.get(url);
  if (known) return known;
  const forget = () => {
    clearTimeout(timer);
    catalogues.delete(url);
    setbacks += 1;
  };
  const timer = setTimeout(forget, PATIENCE_MS);
  const download = fetch(setbacks ? `${url}?retry=${setbacks}` : url)
    .then((response) => response.text())
    .then((text) => {
      // Error pages come with any status. A catalogue begins with its table of plural forms.
      if (!/^\d+\n[^]*\n$/.test(text)) throw new Error(`${url} is no catalogue`);
      clearTimeout(timer);
      catalogues.set(url, download);
      translateNotices(id, text.split('\n').slice(1));
      keepLanguage(id);
      return text;
    });
  download.catch(forget);
  catalogues.set(url, download);
  return download;
}

/** Has each catalogue downloaded anew when it is next asked for. */
export function forgetTexts() {
  catalogues.clear();
  setbacks += 1;
}

/** The game chooses its language the same way. This guess gains it a round trip, and serves if it never starts. */
export function guessLanguage() {
  const named = (/** @type {string} */ fields) => /[#&]lang=([\w-]+)/.exec(fields)?.[1] ?? '';
  const tags = [named(location.hash), named(storedSettings()), meta('owner-language'), ...navigator.languages];
  return tags.flatMap((tag) => [tag, tag.split('-')[0].toLowerCase()]).find((tag) => languages.includes(tag)) ?? 'en';
}

/** @param {'board' | 'all'} part */
export function prefetchTexts(part) {
  const id = guessLanguage();
  if (id !== 'en') loadTexts(id, part);
}
