// The study board: its tree and notes, keeping and sharing them, the engine's lines and the openings.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { browserTest, PHONE, until } from './harness/index.js';
import { fillHistory, stored } from './harness/history.js';
import { waitUntilKept } from './harness/offline.js';
import { hold } from './harness/page.js';
import { closeScreen, download, openScreen, restoreFile, waitUntilAnswered } from './harness/screens.js';
import { linkTo, studyBoard, treeReads, wideStudy } from './harness/study.js';

const button = (dialog, name) => dialog.getByRole('button', { name, exact: true });
const point = (dialog, name) => dialog.locator(`[data-point="${name}"]`);
const top = ({ page }, name) => page.getByRole('dialog', { name, exact: true });
const saved = async (screen, name) => readFile((await download(button(screen, name))).path, 'utf8');

async function tap(dialog, ...names) {
  for (const name of names) await (/^[a-g]\d$/.test(name) ? point(dialog, name) : button(dialog, name)).tap();
}

async function comment(dialog, text) {
  await button(dialog, 'Notes').click();
  await dialog.getByLabel(/^Comment on/).fill(text);
}

browserTest('by touch a game gains lines and notes, which outlast the screen and reach a friend', async ({ open }) => {
  const game = await open('#moves=d6,f4', { viewport: PHONE, hasTouch: true });
  let board = await openScreen(game, 'analysis');
  await tap(board, 'Previous move', 'd2', 'b4', 'Notes', '!? Interesting move', 'Arrow', 'Red', 'b4', 'b6', 'Circle', 'Blue', 'f4');
  await comment(board, '<b>Ne güzel</b>');
  const tree = 'Start 1. d6 f4 | >1… d2 2. b4!? <b>Ne güzel</b>';
  await treeReads(board, tree);
  assert.match(await point(board, 'b4').getAttribute('aria-label'), /arrow to b6 \(Red\)/);
  await game.axe('the notes');

  await closeScreen(board);
  await game.reload();
  board = await openScreen(game, 'analysis');
  await treeReads(board, tree);
  await tap(board, 'Share');
  const share = top(game, 'Share');
  assert.match(await saved(share, 'Save PGN'), /1\. d6 f4 \(1\.\.\. d2 2\. b4!\?\s\{\[%csl Bf4\]\[%cal Rb4b6\] <b>Ne güzel<\/b>\}\)\s\*/);

  const friend = await open(await share.getByLabel('Link', { exact: true }).inputValue());
  await treeReads(await studyBoard(friend), tree);
  await friend.reload();
  await closeScreen(await studyBoard(friend));
  const history = await openScreen(friend, 'history');
  await history.getByRole('heading', { name: 'Studies (1)' }).waitFor();
  await history.locator('.history-study .history-open').click();
  await treeReads(await studyBoard(friend), tree);
  await closeScreen(await studyBoard(friend));
  await history.getByRole('button', { name: /^Delete Study/ }).press('Enter');
  await button(history, 'Delete').press('Enter');
  await history.getByText('No games yet.').waitFor();
  await history.locator('button:focus').waitFor();
});

browserTest("neither the engine's downloads nor its answers move the turns and buttons below it", async ({ open, server }) => {
  const [start, supply] = [hold(server, /worker.*wasm/), hold(server, /^data\/tables/)];
  const board = await studyBoard(await open('#moves=d6,f4&screen=analysis', { viewport: PHONE }));
  const place = () => board.locator('.coach-actions').last().evaluate(({ offsetTop }) => offsetTop);
  await board.getByText('Thinking…').waitFor();
  const before = await place();
  start();
  await board.getByText('Downloading tables').waitFor();
  await board.getByRole('button', { name: 'Think longer' }).waitFor();
  assert.equal(await place(), before);
  supply();
  await waitUntilAnswered(board, 'details');
  assert.equal(await place(), before);
});

browserTest('by keyboard lines are walked, promoted and deleted, and changes undone', async ({ open }) => {
  const game = await open(linkTo('1. d6 f4 (1... d2 2. b4) 2. d2'));
  const board = await studyBoard(game);
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown']) await game.page.keyboard.press(key);
  await board.locator('[aria-current]', { hasText: '1… d2' }).waitFor();
  await button(board, 'Promote line').press('Enter');
  await treeReads(board, 'Start 1. d6 d2 | >1… f4 2. d2 | 2. b4');
  await button(board, 'Delete from here').press('Enter');
  await treeReads(board, 'Start 1. d6 f4 2. d2');
  await game.page.keyboard.press('Control+z');
  await game.page.keyboard.press('Control+z');
  await treeReads(board, 'Start 1. d6 f4 | >1… d2 2. b4 | 2. d2');
  await game.page.keyboard.press('Control+Shift+z');
  await treeReads(board, 'Start 1. d6 d2 | >1… f4 2. d2 | 2. b4');
  await game.axe('a tree');
});

browserTest('an imported game keeps its tags and notes, and a faulty variation is named', async ({ open }) => {
  const game = await open();
  const screen = await openScreen(game, 'import');
  await screen.getByRole('textbox').fill('[White "Ece"]\n[Annotator "Can"]\n\n1. d6! {best} f4\n(1... d2 2. d6) 2. d2 1-0');
  await screen.getByText("White's move 2, d6, on line 5 cannot be played. That point is taken.").waitFor();
  await button(screen, 'Open the game').click();
  await game.waitForPosition('.../.W./.../....B./.../.W./... b 7 8');
  const board = await openScreen(game, 'analysis');
  await treeReads(board, 'Start 1. d6! best f4 | >1… d2 (2. d6) | 2. d2');
  await button(board, 'Notes').click();
  await board.getByText('Players, date and other tags').click();
  await board.getByLabel('Annotator').fill('Can Öz');
  await board.getByLabel('New tag').fill('WhiteElo');
  await board.getByLabel('Its text').fill('1700');
  await button(board, 'Add the tag').click();
  await game.axe('the tags');
  await closeScreen(board);
  const pgn = await saved(await openScreen(game, 'share'), 'Save PGN');
  assert.match(pgn, /\[White "Ece"\].*\[Annotator "Can Öz"\]\n\[WhiteElo "1700"\]\n\n1\. d6! \{best\} .* 2\. d2 1-0\n$/s);
});

browserTest('a file of many games is added at once, only once, and can be searched and moved', async ({ open }) => {
  const record = (white, date, moves) => `[White "${white}"]\n[Date "${date}"]\n\n${moves}\n\n`;
  const file =
    record('Işıl', '2025.01.05', '1. d6 {a note} f4 1-0') +
    record('Ömer', '2025.02.05', '1. a1 a1 *') +
    record('Ömer', '2025.03.05', '1. d2 0-1') +
    `[Rules "six"]\n${record('Anna', '2025.04.05', '1. a5 *')}`;
  const game = await open('', { viewport: PHONE });
  const screen = await openScreen(game, 'import');
  await screen.getByRole('textbox').fill(file);
  for (const report of ['Games added: 3. Skipped for a fault: 1 (the first is game 2).', 'Games added: 0. Already here: 3.']) {
    await button(screen, 'Add them all to the history').click();
    await screen.getByText(report).waitFor();
  }
  await closeScreen(screen);

  const history = await openScreen(game, 'history');
  const shows = (names) => until(async () => String((await history.locator('.history-game strong').allInnerTexts()).map((it) => /\p{L}+/u.exec(it)).sort()) === names, names);
  await shows('Anna,Işıl,Ömer');
  await history.getByText('Find a game').click();
  await history.getByLabel('First day').fill('2025-03-01');
  await shows('Anna,Ömer');
  await history.getByLabel('Game', { exact: true }).selectOption("Six Men's Morris");
  await shows('Anna');
  await history.getByLabel('Result').selectOption('White wins');
  await history.getByText('Nothing in the history fits that.').waitFor();
  await game.axe('the filter');
  await history.getByLabel('First day').fill('');
  for (const label of ['Game', 'Result']) await history.getByLabel(label, { exact: true }).selectOption('All');
  await history.getByLabel('Player or event').fill('IŞIL');
  await shows('Işıl');

  const other = await open();
  const there = await openScreen(other, 'history');
  await restoreFile(other, (await download(button(history, 'Export all'))).path);
  await there.getByText('Games restored: 3. Studies: 1.').waitFor();
  await closeScreen(there);
  await there.locator('.history-study .history-open').click();
  await treeReads(await studyBoard(other), 'Start 1. d6 a note f4');
});

browserTest('a second tab follows the notes of the first, and adds to them', async ({ open }) => {
  const first = await open('#moves=d6');
  const one = await openScreen(first, 'analysis');
  const two = await studyBoard(await open(first.page.url(), { beside: first }));
  await comment(one, 'one');
  await treeReads(two, 'Start 1. d6 one');
  await point(two, 'f4').click();
  await treeReads(one, 'Start 1. d6 one | >1. d6 f4');
});

browserTest('adding many games names the limit if the notes of one are left out', async ({ open }) => {
  const screen = await openScreen(await open(), 'import');
  // The file is within the limit, and the tags that a study gains take it beyond.
  const buffer = Buffer.from(`1. d6 {${'a'.repeat(2 ** 20 - 30)}} *\n\n1. f4 *\n`);
  await screen.getByLabel('Choose a file').setInputFiles({ name: 'games.pgn', mimeType: 'text/plain', buffer });
  await button(screen, 'Add them all to the history').click();
  await screen.getByText('Games added: 2. A study cannot be larger than 1 MB of PGN.').waitFor();
});

function leaveNoRoomForStudies() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (this === localStorage && key.includes(':study:')) throw new DOMException('', 'QuotaExceededError');
    setItem.call(this, key, value);
  };
}

browserTest('an imported game whose notes find no room opens where the page says so', async ({ open }) => {
  const game = await open('', { init: leaveNoRoomForStudies });
  const screen = await openScreen(game, 'import');
  await screen.getByRole('textbox').fill('1. d6 {precious} f4');
  await button(screen, 'Open the game').click();
  const board = await studyBoard(game);
  await board.getByRole('alert').getByText('Storage is full or denied').waitFor();
  await button(board, 'Keep a copy').click();
  assert.match(await saved(top(game, 'Share'), 'Save PGN'), /1\. d6 \{precious\} .*f4/);
});

browserTest('with storage full a study says so, outlasts a reload and is exported', async ({ open }) => {
  const game = await open('#moves=d6', { init: leaveNoRoomForStudies });
  const board = await openScreen(game, 'analysis');
  await comment(board, 'precious');
  await board.getByRole('alert').getByText('Storage is full or denied').waitFor();
  await game.reload();
  await treeReads(await studyBoard(game), 'Start 1. d6 precious');
  await closeScreen(board);
  const history = await openScreen(game, 'history');
  await history.locator('.history-study', { hasText: 'Not saved' }).waitFor();
  assert.match(await saved(history, 'Export all'), /^v=1&study=/m);
});

browserTest('Share offers the file for a study that is too long, and a cut link is named', async ({ open }) => {
  for (const [bytes, message] of [
    [3000, 'too long for a QR code. Send the link'],
    [9000, 'too long for a link or a QR code'],
  ]) {
    const note = randomBytes(bytes).toString('base64');
    const game = await open(linkTo(`1. d6 {${note}}`));
    await button(await studyBoard(game), 'Share').click();
    const share = top(game, 'Share');
    if (bytes === 3000) await button(share, 'QR code').click();
    await share.getByText(message).waitFor();
    assert.ok((await saved(share, 'Save PGN')).includes(note));
  }
  const cut = await open(linkTo('1. d6 {a comment} f4').slice(0, 25));
  await cut.page.getByRole('dialog').getByText('This study is damaged or was cut short.').waitFor();
});

browserTest('a large study shows a page of its turns, and reaches its last', async ({ open }) => {
  const board = await studyBoard(await open(linkTo(wideStudy(400))));
  assert.ok((await board.locator('.study-tree button').count()) <= 180);
  while ((await button(board, 'Later moves').count()) > 0) await button(board, 'Later moves').click();
  await button(board, 'Earlier moves').waitFor();
});

browserTest('the engine shows three lines, thinks on until stopped, and plays a line out', async ({ open }) => {
  // No book ends the search early in this game.
  const board = await openScreen(await open('#variant=twelve-noflying&moves=d6,f4,d2'), 'analysis');
  const depth = async () => Number(/\d+/.exec(await board.locator('.study-effort .muted').innerText()));
  await waitUntilAnswered(board, '.study-effort');
  const lines = board.getByRole('list', { name: 'Best lines' }).getByRole('button');
  assert.equal((await lines.allInnerTexts()).filter((line) => /^[a-g]\d\s.*[a-g]\d [a-g]\d/s.test(line) && !line.includes('%')).length, 3);
  const usual = await depth();
  await button(board, 'Think longer').click();
  await until(async () => (await depth()) > usual);
  await button(board, 'Stop').click();
  await button(board, 'Think longer').waitFor();
  assert.ok((await depth()) > usual);

  const last = (await lines.first().locator('.continuation').innerText()).split(' ').at(-1);
  await lines.first().click();
  await board.locator('.study-tree button:last-child[aria-current]', { hasText: last }).waitFor();
  await lines.first().waitFor();
});

browserTest("the explorer folds turns by symmetry, counts the player's games, and shows an opening of the guide", async ({ open }) => {
  const game = await open('', { viewport: PHONE });
  const resigned = (id, turns, result) => stored(id, { variant: 'nine', turns, result, reason: 'resignation' }, `white=human&black=3&end=${result === '1-0' ? 'black' : 'white'}-resigned`);
  await fillHistory(game, [resigned(1, ['d6', 'a1'], '1-0'), resigned(2, ['b4', 'g7'], '0-1'), resigned(3, ['a1', 'd2'], '1-0')]);
  const board = await openScreen(game, 'analysis');
  await button(board, 'Openings').click();
  const rows = board.locator('.study-openings tbody tr');
  await rows.filter({ hasText: 'd6' }).filter({ hasText: /Draws\d+%1 \/ 0 \/ 1$/ }).waitFor();
  await waitUntilAnswered(board, '.study-openings');
  assert.equal(await rows.count(), 4);
  await game.axe('the explorer');
  await closeScreen(board);
  await (await openScreen(game, 'openings')).locator('.unit').first().click();
  await button(game.page, 'Analyse').click();
  await until(async () => /\?\?.*loses/.test(await (await studyBoard(game)).locator('.study-tree').textContent()));
});

browserTest('studies work offline', async ({ open, server, allowErrors }) => {
  allowErrors(/ERR_|Failed to fetch/);
  const game = await open('#moves=d6', { serviceWorkers: 'allow' });
  await waitUntilKept(game);
  await server.stop();
  await game.reload();
  const board = await openScreen(game, 'analysis');
  await comment(board, 'on the train');
  await game.reload();
  await treeReads(await studyBoard(game), 'Start 1. d6 on the train');
});

browserTest('notes reach the export, the paper and the frame, and a tried turn is never a played one', async ({ open }) => {
  const game = await open('#moves=d6,f4&result=1-0');
  const dialog = await openScreen(game, 'analysis');
  await comment(dialog, 'first\nsecond');
  await button(dialog, 'Circle').click();
  await point(dialog, 'a1').click();
  await button(dialog, 'Circle').click();
  await point(dialog, 'd2').click();
  await treeReads(dialog, />1… f4 2\. d2$/);
  await closeScreen(dialog);

  const share = await openScreen(game, 'share');
  const { path } = await download(button(share, 'Save PGN'));
  assert.match(await readFile(path, 'utf8'), /1\. d6 f4 \{\[%csl Ga1\] first\nsecond\} \(1\.\.\. f4 2\. d2\) 1-0/);
  const [, address] = /src="(.*?)"/.exec(await share.locator('textarea').inputValue());
  await share.getByRole('radio', { name: 'Study' }).click();
  await button(share, 'Print').click();
  await game.page.locator('.paper-game').waitFor();
  assert.deepEqual(await game.page.locator('.paper-turn.main').allTextContents(), ['1. d6', '1… f4']);

  const frame = await open(address.replaceAll('&amp;', '&'));
  await frame.page.getByRole('button', { name: 'To the end' }).click();
  await frame.page.getByText('White wins').waitFor();
  assert.equal(await frame.board.locator('circle.drawing').evaluate((it) => getComputedStyle(it).stroke), 'rgb(21, 128, 61)');
});

browserTest('a note that had no room is stored as soon as a game is deleted', async ({ open }) => {
  const game = await open('#moves=a1');
  await game.page.evaluate(() => (location.hash = 'moves=d6,f4'));
  const dialog = await openScreen(game, 'analysis');
  await game.page.evaluate(() => {
    const { setItem, removeItem } = Storage.prototype;
    Storage.prototype.setItem = function (...pair) {
      if (this === localStorage) throw new DOMException('full', 'QuotaExceededError');
      setItem.apply(this, pair);
    };
    Storage.prototype.removeItem = function (key) {
      if (key.includes(':game:')) Storage.prototype.setItem = setItem;
      removeItem.call(this, key);
    };
  });
  await comment(dialog, 'mine');
  await closeScreen(dialog);
  const history = await openScreen(game, 'history');
  await history.locator('.history-game').getByRole('button', { name: /^Delete/ }).click();
  await button(history, 'Delete').click();
  await until(() => game.page.evaluate(() => Object.keys(localStorage).some((key) => key.includes(':study:'))));
});
