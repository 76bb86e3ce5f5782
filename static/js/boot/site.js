// Where the page is, the build that it belongs to, and what it knows before the game has started.

/** @param {string} name */
export const meta = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute('content') ?? '';

/** Every file of a build is in one folder, which is named by a hash of them all. */
export const build = meta('build');
export const site = new URL('.', location.href).href;
export const folder = `${site}${build}/`;
export const languages = meta('languages').split(' ');

export const asksForEmbed = () => /[#&]embed=1(?!\d)/.test(location.hash);
export const isEmbedded = asksForEmbed();

export function storedSettings() {
  try {
    return (!isEmbedded && localStorage.getItem('dokuz-tas:settings')) || '';
  } catch {
    return '';
  }
}
