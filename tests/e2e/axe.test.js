import assert from 'node:assert/strict';
import { DESKTOP, PHONE, browserTest } from './harness/index.js';
import { RECORDED, fillHistory, stored } from './harness/history.js';
import { closeScreen, openScreen } from './harness/screens.js';

/** What shows that a screen has finished loading, where it does not draw itself at once. */
const LOADED = { puzzles: '[data-point]' };

for (const [lang, colorScheme, viewport] of [
  ['tr', 'light', PHONE],
  ['tr', 'dark', DESKTOP],
  ['en', 'light', DESKTOP],
  ['en', 'dark', PHONE],
]) {
  browserTest(`no screen has an axe violation: ${lang}, ${colorScheme}, ${viewport.width} px`, async ({ open }) => {
    const game = await open(`#moves=a7,b6,d7,d6,g7xb6&white=human&black=human&lang=${lang}`, { colorScheme, viewport });
    await fillHistory(game, RECORDED.slice(0, 6).map((played, index) => stored(index + 1, played, 'white=human&black=2&hints=1')));
    assert.equal(await game.page.getAttribute('html', 'lang'), lang);
    await game.axe('the board');

    // The list comes from the page, so that a new screen cannot be left out.
    const menu = await openScreen(game, 'menu');
    const names = await game.page.locator('[data-screen]').evaluateAll((all) => all.map((button) => button.dataset.screen));
    await closeScreen(menu);
    assert.ok(new Set(names).size >= 12, `only ${names}`);
    for (const name of new Set(names)) {
      const screen = await openScreen(game, name);
      if (LOADED[name]) await screen.locator(LOADED[name]).first().waitFor();
      await game.axe(name);
      await closeScreen(screen);
    }
  });
}
