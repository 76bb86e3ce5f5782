import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { browserTest, until } from './harness/index.js';
import { fillHistory, shortest, stored } from './harness/history.js';
import { newGame, turns } from './harness/page.js';
import { closeScreen, download, openScreen, restoreFile } from './harness/screens.js';
import { fillStorage } from './harness/storage.js';

const [WHITE_WINS, BLACK_WINS] = ['1-0', '0-1'].map((result) => shortest(result, 'two-stones'));
const GAMES = [
  stored(1, WHITE_WINS, 'white=human&black=1&hints=1'),
  stored(2, WHITE_WINS, 'white=1&black=human&undo=1'),
  stored(3, BLACK_WINS, 'white=1&black=human'),
  stored(4, shortest('1/2-1/2', 'repetition'), 'white=human&black=5'),
  stored(5, BLACK_WINS, `white=human&white-name=${encodeURIComponent('<img src=x>')}&black=human`),
];

async function historyOf(open, games, options) {
  const game = await open('', options);
  await fillHistory(game, games);
  const screen = await openScreen(game, 'history');
  return { game, screen, rows: screen.getByRole('listitem') };
}

const asFile = (contents) => ({ name: 'history.txt', mimeType: 'text/plain', buffer: Buffer.from(contents) });

async function exported(screen) {
  return readFile((await download(screen.getByRole('button', { name: 'Export all' }))).path, 'utf8');
}

/** Goes from the history to Import and back, and returns what that said of the file. */
async function restore(game, contents) {
  const screen = await restoreFile(game, asFile(contents));
  const report = await screen.getByText('Games restored').textContent();
  await closeScreen(screen);
  return report;
}

browserTest('a game that is left goes to the history, and is reopened from there', async ({ open }) => {
  const first = await open('#white=human&black=human');
  await first.play('d6', 'f4', 'd2');
  const left = await first.position();
  const game = await open('#variant=six&moves=a5', { beside: first });
  await first.page.close();
  const rows = (await openScreen(game, 'history')).getByRole('listitem');
  assert.match(await rows.nth(0).innerText(), /Six Men's Morris · 1 move ·.*On the board/s);
  assert.match(await rows.nth(1).innerText(), /Nine Men's Morris · 2 moves.*Unfinished/s);
  await rows.nth(1).getByRole('button').first().click();
  await game.waitForPosition(left);
  await game.play('b4');
});

browserTest('the history gives results by level, marks help, and keeps names as text', async ({ open }) => {
  const { screen, rows } = await historyOf(open, GAMES);
  const table = await screen.locator('tbody tr').evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  assert.deepEqual(table, [
    ['Chick (level 1)', '2', '0', '1'],
    ['Fox (level 5)', '0', '1', '0'],
  ]);
  const marks = await rows.evaluateAll((all) => all.map((row) => [...row.querySelector('.history-marks').children].map((mark) => mark.textContent)));
  assert.deepEqual(marks, [['Black wins'], ['Draw'], ['You won'], ['You lost', 'Undo used'], ['You won', 'Hints used']]);
  assert.equal(await rows.first().locator('strong').innerText(), '<img src=x> – Black');
});

browserTest('deleting asks first, keeps the focus in the list, and lasts', async ({ open }) => {
  const { game, screen, rows } = await historyOf(open, GAMES);
  await rows.nth(1).getByRole('button', { name: /^Delete/ }).click();
  await screen.locator(':focus', { hasText: 'Keep' }).press('Enter');
  await screen.locator('[aria-label^=Delete]:focus').press('Enter');
  assert.equal(await rows.count(), 5);
  await screen.getByRole('button', { name: 'Delete', exact: true }).click();
  await screen.getByText('Game deleted').waitFor();
  assert.match(await screen.locator(':focus').innerText(), /Chick \(level 1\) – You/);

  await game.reload();
  await rows.first().waitFor();
  assert.equal(await rows.count(), 4);
  assert.equal(await screen.getByText('Fox').count(), 0);
});

browserTest('the exported file restores the history on another device, once', async ({ open }) => {
  const here = await historyOf(open, GAMES);
  const file = await exported(here.screen);

  const { game, screen, rows } = await historyOf(open, []);
  await screen.getByText('No games yet').waitFor();
  assert.equal(await restore(game, file), 'Games restored: 5.');
  assert.deepEqual(await rows.allInnerTexts(), await here.rows.allInnerTexts());
  const resaved = Buffer.from(`\ufeff${file.replaceAll('\n', '\r\n')}`, 'utf16le');
  assert.equal(await restore(game, resaved), 'Games restored: 0. Already here: 5.');
});

browserTest('a wrong or damaged file is explained, and loses nothing', async ({ open }) => {
  const { game, screen, rows } = await historyOf(open, [GAMES[0], 'v=2&game=ff']);
  await screen.getByText('damaged or from a newer version: 1.').waitFor();
  const importing = await openScreen(game, 'import');
  await importing.locator('[type=file]').setInputFiles(asFile('dokuz-tas history\n'.padEnd(16_000_001)));
  await importing.getByText('over 16 MB').waitFor();
  await closeScreen(importing);
  const mixed = await restore(game, ['dokuz-tas history', GAMES[1], GAMES[2].slice(0, 50), 'v=2&game=1'].join('\n'));
  assert.match(mixed, /restored: 1\..*damaged: 1 \(the first is on line 3\).*newer version: 1 \(the first is on line 4\)/);

  await game.page.evaluate(fillStorage);
  assert.match(await restore(game, `dokuz-tas history\n${GAMES[3]}`), /restored: 0\..*lack of room: 1/);
  assert.equal(await rows.count(), 2);
});

browserTest('a long history opens a page at a time, down to its oldest game', async ({ open }) => {
  const { screen, rows } = await historyOf(open, Array.from({ length: 20 }, (_, index) => stored(index + 1, WHITE_WINS)));
  await screen.getByRole('heading', { name: 'Games (20)' }).waitFor();
  assert.ok((await rows.count()) < 20);
  const more = screen.getByRole('button', { name: 'Show older games' });
  await more.click();
  await more.waitFor({ state: 'detached' });
  assert.equal(await rows.count(), 20);
});

browserTest('a game that outlived its storage in the address gets its match and later turns back', async ({ open }) => {
  const game = await open();
  await newGame(game, { Black: 'Person', Match: 'First to 3' });
  await game.play('d6');
  const address = game.page.url();
  await game.play('f4');
  const position = await game.position();
  const file = await exported(await openScreen(game, 'history'));

  const other = await open(address);
  const screen = await openScreen(other, 'history');
  assert.equal(await restore(other, file), 'Games restored: 1.');
  await other.waitForPosition(position);
  assert.equal(await exported(screen), file);
  assert.equal(await other.page.locator('.score').count(), 2);
});

browserTest('with storage full, the list and the export have the latest turns', async ({ open }) => {
  const game = await open('#moves=d6');
  await game.page.evaluate(fillStorage);
  await game.play('f4', 'd2');
  const { path } = await download(game.page.locator('.notices').getByRole('button', { name: 'Export all' }));
  assert.match(await readFile(path, 'utf8'), /moves=d6,f4,d2&/);
  assert.match(await game.page.locator('dialog').getByRole('listitem').innerText(), /2 moves.*Not saved/s);
});

browserTest('Back does not bring a deleted game back', async ({ open }) => {
  const game = await open('#moves=d6');
  await game.page.evaluate(() => (location.hash = 'moves=a1,a4'));
  await until(async () => (await turns(game)).length === 2);
  const screen = await openScreen(game, 'history');
  await screen.getByRole('button', { name: /^Delete/ }).click();
  await screen.getByRole('button', { name: 'Delete', exact: true }).click();
  await closeScreen(screen);
  await game.page.goBack();
  await until(() => game.page.url().includes('moves=a1,a4'));
  assert.equal(await (await openScreen(game, 'history')).getByRole('listitem').count(), 1);
});
