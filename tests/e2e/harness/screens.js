// The dialogs around the board, reached in either language.

/** Waits until the screen of this name is the top one, or with `null` until none is open. */
export function isOnTop({ page }, name) {
  return page.locator(name ? `html[data-open="${name}"]` : 'html:not([data-open])').waitFor({ state: 'attached' });
}

/** The screen that leads to each, unless the menu does. */
const WAYS = {
  setup: 'new-game',
  opponents: 'new-game',
  people: 'new-game',
  editor: 'setup',
  print: 'share',
  ...Object.fromEntries(['tutorial', 'lessons', 'puzzles', 'mistakes', 'openings', 'endings', 'class'].map((name) => [name, 'learn'])),
};

/** Opens a screen by its `data-screen` name, through those that lead to it if need be, and returns its dialog. */
export async function openScreen(game, name) {
  const { page } = game;
  const button = page.locator(`[data-screen="${name}"]:visible`).last();
  if ((await button.count()) === 0 && !['menu', 'new-game'].includes(name)) await openScreen(game, WAYS[name] ?? 'menu');
  await button.click();
  await isOnTop(game, name);
  const isSheet = ['menu', 'new-game', 'resign', 'offer-draw'].includes(name);
  return page.locator(isSheet ? 'dialog[open]:not(.screen)' : 'dialog.screen[open]').last();
}

/** Waits until the page has, of its own accord, downloaded and compiled the full program. */
export async function waitUntilFullHasCome({ page }) {
  await page.waitForFunction(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('full_bg.wasm')));
  await page.evaluate(() => window.loadFull());
}

/** Waits until the engine has put `part` into the coach's panel and stopped. Till then, its answers move the buttons. */
export function waitUntilAnswered(scope, part) {
  return scope.locator(`.stage-panel:not([data-thinking]) ${part}`).waitFor();
}

/** Closes the top screen, which may uncover the one that led to it. */
export async function closeScreen(dialog) {
  const open = dialog.page().locator('dialog[open]');
  await dialog.waitFor();
  const top = open.nth((await open.count()) - 1);
  await dialog.page().keyboard.press('Escape');
  await top.waitFor({ state: 'detached' });
}

export async function closeAll({ page }) {
  const open = page.locator('dialog[open]');
  while (await open.count()) await closeScreen(open.last());
}

/** Gives Import a history file, and presses Restore. Returns the screen. */
export async function restoreFile(game, file) {
  const screen = await openScreen(game, 'import');
  await screen.locator('[type=file]').setInputFiles(file);
  await screen.getByRole('button', { name: 'Restore', exact: true }).click();
  return screen;
}

/** Clicks a button and returns the `{ name, path }` of the file that it saves. */
export async function download(button) {
  const [file] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: file.suggestedFilename(), path: await file.path() };
}
