import assert from 'node:assert/strict';
import { DESKTOP, FONTS, PHONE, browserTest } from './harness/index.js';
import { RECORDED, fillHistory, stored } from './harness/history.js';
import { tour } from './harness/tour.js';

for (const [lang, colorScheme, viewport, font] of [
  ['tr', 'light', PHONE, FONTS[0]],
  ['tr', 'dark', DESKTOP, FONTS.at(-1)],
  ['en', 'light', DESKTOP, FONTS[0]],
  ['en', 'dark', PHONE, FONTS.at(-1)],
]) {
  browserTest(`no screen has an axe violation: ${lang}, ${colorScheme}, ${viewport.width} px (${font})`, async ({ open }) => {
    const game = await open(`#moves=a7,b6,d7,d6,g7xb6&white=human&black=human&lang=${lang}`, { colorScheme, viewport });
    await fillHistory(game, RECORDED.slice(0, 6).map((played, index) => stored(index + 1, played, 'white=human&black=2&hints=1')));
    assert.equal(await game.page.getAttribute('html', 'lang'), lang);
    await game.axe('the board');
    await tour(game, (name) => game.axe(name));
  }, { font });
}
