// Whose a game is, where two people share a device.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { fillHistory, shortest, stored } from './harness/history.js';
import { PHONE, browserTest, until } from './harness/index.js';
import { press, says, turns } from './harness/page.js';
import { addPeople, choosePerson } from './harness/people.js';
import { closeAll, closeScreen, download, openScreen, restoreFile } from './harness/screens.js';
import { ROOT } from './harness/server.js';

const button = (within, name) => within.getByRole('button', { name, exact: true });

browserTest('each has their own game and history, a game for two is in both, and no link names them', async ({ open }) => {
  const game = await open('', { viewport: PHONE });
  const people = await addPeople(game, 'Zeynep Kaya', 'Çağla');
  assert.deepEqual(await people.locator('.people bdi').allTextContents(), ['Çağla', 'Zeynep Kaya']);
  await closeAll(game);
  await game.play('d6');
  await game.waitForTurn('w');
  await choosePerson(game, 'Zeynep Kaya');
  assert.deepEqual([await turns(game), await game.page.locator('.near b').textContent()], [[], 'Zeynep Kaya']);

  await game.page.locator('[data-screen=new-game]').click();
  const friend = await openScreen(game, 'friend');
  await friend.getByRole('radio', { name: 'Black' }).check();
  await game.axe('a friend here');
  await button(friend, 'Çağla').click();
  await says(game, 'Çağla to move');
  await game.play('a1');
  await press(game, 'Resign');
  await press(game, 'Black resigns');
  await says(game, 'Çağla wins');
  assert.doesNotMatch(game.page.url(), /name/);

  const share = await openScreen(game, 'share');
  const link = () => share.getByLabel('Link', { exact: true }).inputValue();
  assert.doesNotMatch((await link()) + (await share.locator('textarea').inputValue()), /name/);
  await share.getByRole('switch', { name: /names/ }).click();
  await until(async () => (await link()).includes('black-name=Zeynep%20Kaya'));
  await closeScreen(share);

  const history = await openScreen(game, 'history');
  assert.match((await history.getByRole('listitem').allInnerTexts()).join('|'), /^Çağla – Zeynep Kaya[^|]*You lost[^|]*$/);
  await choosePerson(game, 'Çağla');
  await until(async () => /You won.*\|Çağla – Chick/s.test((await history.getByRole('listitem').allInnerTexts()).join('|')));
});

browserTest('an old file asks who its people are, and old games are deleted at once', async ({ open }) => {
  const game = await open();
  await fillHistory(game, Array.from({ length: 30 }, (_, index) => stored(index + 1, shortest('1-0', 'two-stones'))));
  await addPeople(game, 'Ali');
  await closeAll(game);
  const history = await openScreen(game, 'history');
  const importing = await restoreFile(game, `${ROOT}/tests/data/history-a2cfc7e.txt`);
  await importing.getByRole('combobox', { name: /“Ayşe”/ }).waitFor();
  await game.axe('the question');
  await button(importing, 'Restore these players').click();
  await importing.getByText('Games restored: 7.').waitFor();
  await closeScreen(importing);
  await history.getByText('Ali – Lamb').waitFor();

  const exported = async () => readFile((await download(button(history, 'Export all'))).path, 'utf8');
  assert.doesNotMatch(await exported(), /seat1\./);
  await history.getByRole('switch', { name: /seats in live games/ }).click();
  assert.match(await exported(), /seat1\./);

  await history.getByText('Delete old games').click();
  await history.getByLabel('Played before').fill('2025-01-01');
  await button(history, 'Delete these games (30)').click();
  await history.getByRole('heading', { name: 'Games (6)' }).waitFor();
});
