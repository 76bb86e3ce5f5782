// A visit to every screen.
import assert from 'node:assert/strict';
import { closeAll, closeScreen, openScreen } from './screens.js';

/** What shows that a screen has finished loading, where it does not draw itself at once. */
const LOADED = { puzzles: '[data-point]' };
const SHEETS = ['menu', 'new-game'];
/** The screens that lead on to others, and stay open under them. */
const HUBS = ['learn', 'setup', 'share'];

const leadsTo = (scope) => scope.locator('[data-screen]:not([aria-disabled=true])').evaluateAll((all) => all.map((button) => button.dataset.screen));

/** Calls `visit(name, dialog)` with each screen open. The list comes from the page, so that a new screen cannot be left out. */
export async function tour(game, visit) {
  const names = new Set();
  for (const way of SHEETS) {
    const sheet = await openScreen(game, way);
    (await leadsTo(game.page)).forEach((name) => names.add(name));
    await closeScreen(sheet);
  }
  const look = async (name) => {
    const screen = await openScreen(game, name);
    if (LOADED[name]) await screen.locator(LOADED[name]).first().waitFor();
    await visit(name, screen);
    return screen;
  };
  for (const name of [...names]) {
    const screen = await look(name);
    for (const further of HUBS.includes(name) ? await leadsTo(screen) : []) {
      if (!names.has(further)) await closeScreen(await look(further));
      names.add(further);
    }
    await closeAll(game);
  }
  assert.ok(names.size >= 20, `only ${[...names]}`);
}
