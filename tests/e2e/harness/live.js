// Live games, driven as their players would.
import { until } from './game.js';
import { closeScreen } from './screens.js';

export const sheetOf = ({ page }) => page.locator('dialog.live-sheet[open]');

/** Waits until live play's line has these words. */
export function tells({ page }, words) {
  return until(async () => (await page.locator('.live-line').allTextContents()).join().includes(words), `"${words}"`);
}

export const inviteOf = ({ page }) => page.locator('[data-invite]').getAttribute('data-invite');

/** Opens an invitation in a browser profile of its own, and takes the free seat. */
export async function join(open, invite, options, name) {
  const guest = await open(invite, options);
  if (name) await sheetOf(guest).getByRole('textbox').fill(name);
  await guest.page.locator('[data-join]').click();
  await sheetOf(guest).waitFor({ state: 'detached' });
  return guest;
}

/** A host on these terms, and a guest in a browser profile of their own, who see each other. */
export async function seated(open, terms = '', [hosts, guests] = []) {
  const host = await open(`#live=new&${terms}`, hosts);
  const invite = await inviteOf(host);
  const guest = await join(open, invite, guests);
  for (const { page } of [host, guest]) await page.locator('.live-line.here').waitFor();
  return { host, guest, invite };
}

/** Plays turns from the boards in alternation, and waits for each to reach the other. */
export async function playBetween(first, second, turns) {
  for (const [index, turn] of turns.entries()) {
    const [mover, other] = index % 2 === 0 ? [first, second] : [second, first];
    await mover.play(turn);
    await other.waitForPosition(await mover.position());
  }
}

/** The link that a dialog offers, which is then closed. */
export async function takeLink(game) {
  const link = await sheetOf(game).getByRole('textbox', { name: 'Link' }).inputValue();
  await closeScreen(sheetOf(game));
  return link;
}
