// What the plain rule booklet cannot know when it is built: its owner, and where it is published.
import { readOwner, watchLogo } from './owner.js';

const site = new URL('..', /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
const translations = /** @type {HTMLLinkElement[]} */ ([...document.querySelectorAll('link[hreflang]')]);

// Search engines want these addresses whole.
for (const link of translations) link.setAttribute('href', link.href);

watchLogo();
readOwner(site, translations.map((link) => link.hreflang)).then(({ link, logo, name = link }) => {
  if (!name && !logo) return;
  const owner = Object.assign(document.createElement('a'), { className: 'owner' }, link && { href: link });
  if (logo) owner.append(Object.assign(document.createElement('img'), { src: logo, alt: '' }));
  if (name) owner.append(Object.assign(document.createElement('bdi'), { textContent: name }));
  document.querySelector('header')?.append(owner);
});
