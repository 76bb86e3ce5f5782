// Reads site.json, in which whoever publishes the site names themselves. Each fault goes to the console.

/** @typedef {{ name?: string, link?: string, logo?: string, language?: string }} Owner */

/** @param {unknown} fault */
const complain = (fault) => console.error(`site.json: ${fault}`);

/**
 * Whatever is sound in the file. It never fails.
 * @param {string} site the address of the site's folder
 * @param {string[]} languages
 * @returns {Promise<Owner>}
 */
export async function readOwner(site, languages) {
  try {
    const response = await fetch(`${site}site.json`, { cache: 'no-cache' });
    if (!response.ok) return {};
    return checked(JSON.parse(await response.arrayBuffer().then(utf8)), site, languages);
  } catch (error) {
    complain(error);
    return {};
  }
}

/** @param {ArrayBuffer} bytes */
function utf8(bytes) {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('save it as UTF-8');
  }
}

/**
 * @param {unknown} given
 * @param {string} site
 * @param {string[]} languages
 */
function checked(given, site, languages) {
  if (given?.constructor !== Object) throw new Error('it must begin with {');
  /** @type {Map<string, [string, (text: string) => string | false | undefined]>} What each key needs, and its reader. */
  const keys = new Map([
    ['name', ['a text in quotes', (text) => text]],
    ['link', ['an address that begins with https:// or http://', (text) => /^https?:\/\/[^\s/]\S*$/i.test(text) && text]],
    // The service worker knows the logo by its query.
    ['logo', ['the name of a file beside site.json', (text) => !/:|^[/\\]/.test(text) && `${site}${text.replace(/[#?]/g, encodeURIComponent)}?logo`]],
    ['language', [`one of ${languages.join(' ')}`, (text) => languages.find((id) => id === text.toLowerCase().split('-')[0])]],
  ]);
  /** @type {Record<string, string>} */
  const owner = {};
  for (const [key, value] of Object.entries(given)) {
    const [need, read] = keys.get(key) ?? [];
    const text = typeof value === 'string' ? value.trim() : undefined;
    const sound = text && read?.(text);
    if (sound) owner[key] = sound;
    else if (!need) complain(`unknown key "${key}"; the keys are ${[...keys.keys()].join(', ')}`);
    else if (text !== '') complain(`"${key}" must be ${need}`);
  }
  return owner;
}

/** A logo that does not load leaves no broken picture behind. */
export function watchLogo() {
  document.addEventListener('error', ({ target }) => {
    if (!(target instanceof HTMLImageElement) || !target.matches('.owner img')) return;
    target.hidden = true;
    complain(`"logo" is missing or is no picture: ${target.src}`);
  }, true);
}
