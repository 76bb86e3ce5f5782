// Where the page is, and the build that it belongs to.

/** Every file of a build is in this folder, which is named by a hash of them all. */
export const folder = new URL('.', /** @type {HTMLScriptElement} */ (document.currentScript).src);
export const site = new URL('..', folder).href;
export const build = folder.href.slice(site.length, -1);

export const asksForEmbed = () => /[#&]embed=1(?!\d)/.test(location.hash);
export const isEmbedded = asksForEmbed();
