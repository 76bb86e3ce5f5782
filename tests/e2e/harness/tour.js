// A visit to every screen.
import assert from 'node:assert/strict';
import { closeScreen, openScreen } from './screens.js';

/** What shows that a screen has finished loading, where it does not draw itself at once. */
const LOADED = { puzzles: '[data-point]' };

/** Calls `visit(name, dialog)` with each screen open. The list comes from the page, so that a new screen cannot be left out. */
export async function tour(game, visit) {
  const names = [];
  for (const way of ['menu', 'new-game']) {
    const sheet = await openScreen(game, way);
    names.push(...(await game.page.locator('[data-screen]:not([aria-disabled=true])').evaluateAll((all) => all.map((button) => button.dataset.screen))));
    await closeScreen(sheet);
  }
  assert.ok(new Set(names).size >= 17, `only ${names}`);
  for (const name of new Set(names)) {
    const screen = await openScreen(game, name);
    if (LOADED[name]) await screen.locator(LOADED[name]).first().waitFor();
    await visit(name, screen);
    await closeScreen(screen);
    const below = game.page.locator('dialog[open]');
    if (await below.count()) await closeScreen(below);
  }
}
