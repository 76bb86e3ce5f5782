import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { browserTest, PHONE, ROOT, until } from './harness/index.js';
import { closeScreen, openScreen } from './harness/screens.js';

const FOLDER = path.join(ROOT, 'tests/data/records');
const MILL = 'WWW/.B./.../....../.../.../... b 6 7';
const file = (contents) => ({ name: 'game.pgn', mimeType: 'text/plain', buffer: Buffer.from(contents) });
const openButton = (screen) => screen.getByRole('button', { name: 'Open the game' });

browserTest('a file of each dialect opens as its game', async ({ open }) => {
  const game = await open();
  const rows = (await readFile(path.join(FOLDER, 'expected.tsv'), 'utf8')).trim().split('\n').slice(1);
  for (const [name, , position, result] of rows.map((row) => row.split('\t'))) {
    const screen = await openScreen(game, 'import');
    await screen.getByLabel('Choose a file').setInputFiles(path.join(FOLDER, name));
    await openButton(screen).click();
    await screen.waitFor({ state: 'detached' });
    await game.waitForPosition(position);
    assert.equal(await game.result(), result, name);
  }
});

browserTest('a dropped UTF-16 file opens, and its names and comments stay text', async ({ open }) => {
  const game = await open();
  const record = '\uFEFF[White "Işıl <img src=x>"]\r\n1. A7 B6 2. D7 D6 3. G7×B6 {<b>değirmen</b>}';
  const dataTransfer = await game.page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], 'game.txt'));
    return transfer;
  }, [...Buffer.from(record, 'utf16le')]);
  await game.board.dispatchEvent('drop', { dataTransfer });
  const screen = game.page.getByRole('dialog', { name: 'Import' });
  await screen.getByText('Comments (1)').click();
  assert.equal(await screen.getByRole('heading', { level: 3 }).innerText(), 'Işıl <img src=x> – Black');
  assert.equal(await screen.getByRole('listitem').innerText(), '3. g7xb6 <b>değirmen</b>');
  await openButton(screen).click();
  await game.waitForPosition(MILL);
  assert.equal(await game.page.locator('img[src=x]').count(), 0);
});

for (const [encoding, name, bytes] of [
  ['windows-1251', 'Иван', [0xc8, 0xe2, 0xe0, 0xed]],
  ['GBK', '王明', [0xcd, 0xf5, 0xc3, 0xf7]],
]) {
  browserTest(`a file in ${encoding} is read, with a word on its garbled name and a choice that mends it`, async ({ open }) => {
    const game = await open();
    const screen = await openScreen(game, 'import');
    const record = Buffer.concat(['[White "', bytes, '"]\n\n1. a7 b6 2. d7 d6 3. g7xb6 *'].map((part) => Buffer.from(part)));
    await screen.getByLabel('Choose a file').setInputFiles(file(record));
    const cause = screen.getByText('is not text in UTF-8');
    await cause.waitFor();
    await openButton(screen).waitFor();
    await game.axe('the choice of encoding');

    const choice = screen.getByRole('combobox', { name: 'Text encoding' });
    await choice.selectOption({ label: await choice.getByRole('option', { name: encoding }).textContent() });
    await screen.getByRole('heading', { name: `${name} – Black` }).waitFor();
    assert.equal(await screen.getByText('is not text in').count(), 0);
    await openButton(screen).click();
    await game.waitForPosition(MILL);
    await game.page.locator('.player-name', { hasText: name }).waitFor();
  });
}

browserTest('a fault is named in both languages, and the game is left alone', async ({ open }) => {
  for (const [lang, message] of [
    ['en', "White's move 3, g7, on line 2 cannot be played. It closes a mill, but names no stone to capture."],
    ['tr', "2. satırda Beyaz'ın 3. hamlesi (g7) oynanamıyor. Değirmen kuruluyor"],
  ]) {
    const game = await open(`#moves=d6,f4&lang=${lang}`);
    const before = await game.position();
    const screen = await openScreen(game, 'import');
    await screen.getByRole('textbox').fill('1. a7 b6 2. d7 d6\n3. g7');
    await screen.getByRole('status').getByText(message).waitFor();
    assert.equal(await screen.getByRole('button', { name: /Open the game|Oyunu aç/ }).count(), 0);
    await game.page.keyboard.press('Escape');
    await screen.waitFor({ state: 'detached' });
    assert.equal(await game.position(), before);
  }
});

browserTest('a record with a fault, or that ends before its capture, opens up to there', async ({ open }) => {
  for (const ending of ['g7', 'd7 g1', '{never closed']) {
    const game = await open();
    const screen = await openScreen(game, 'import');
    await screen.getByRole('textbox').fill(`1. a7 b6 2. d7 d6 3. ${ending}`);
    await screen.getByText('This is the position before the fault.').waitFor();
    await screen.getByRole('button', { name: 'Open up to there' }).click();
    await game.waitForPosition('WW./BB./.../....../.../.../... w 7 7');
  }
});

browserTest('unknown rules are refused by name until the person chooses ours', async ({ open }) => {
  const game = await open();
  const screen = await openScreen(game, 'import');
  await screen.getByRole('textbox').fill('[Rules "nine-noflyng"] 1. a7 b6 2. d7 d6 3. g7xb6 1-0');
  await screen.getByText('Rules “nine-noflyng” names rules that are not played here').waitFor();
  assert.equal(await screen.locator('.primary').count(), 0);
  await screen.getByRole('button', { name: "Read it as Nine Men's Morris" }).click();
  await screen.getByText('The record gives the result 1-0').waitFor();
  assert.notEqual(await game.page.evaluate(() => document.activeElement.tagName), 'BODY');
  await openButton(screen).click();
  await game.waitForPosition(MILL);
});

browserTest('what is no record, or past a limit, is refused with its cause', async ({ open }) => {
  const screen = await openScreen(await open(), 'import');
  for (const [contents, cause] of [
    ['1.1', 'No game was found'],
    ['d6 '.repeat(1_000_000), 'limit of 1 MB'],
    [`d6 ${'('.repeat(101)}`, 'deeper than the limit of 100'],
    ['\x89PNG\0\0\0\rIHDR', 'not a text file'],
  ]) {
    await screen.getByLabel('Choose a file').setInputFiles(file(contents));
    await screen.getByRole('status').getByText(cause).waitFor();
  }
});

browserTest('a record of several games offers a choice, and a guessed variant can be changed', async ({ open }) => {
  const game = await open();
  const screen = await openScreen(game, 'import');
  await screen.getByRole('textbox').fill('[White "Ada"] 1. d6 d6 *\n[White "Ece"] 1. d6 f4 *\n1. g1 *');
  await screen.getByRole('radio', { name: /Ada.*has a fault/ }).waitFor();
  await screen.getByRole('radio', { name: /Ece/ }).check();
  await screen.getByText("Its moves fit Nine Men's Morris").waitFor();
  await screen.getByText('Read it as another game').click();
  await screen.getByRole('radio', { name: 'Lasker' }).check();
  await screen.getByRole('status').getByText('Lasker Morris').waitFor();
  await openButton(screen).click();
  await game.waitForPosition('.../.W./.../....B./.../.../... w 9 9');
});

browserTest('a record that plays on after a repetition opens, and survives a reload', async ({ open }) => {
  const game = await open();
  const screen = await openScreen(game, 'import');
  const placed = 'g1 a4 a1 b6 d5 f6 e5 f2 e4 d7 d6 g7 b2 g4 c4 b4 c3 d2';
  await screen.getByRole('textbox').fill(`${placed} ${'c3-d3 d7-a7 d3-c3 a7-d7 '.repeat(3)} e4-e3`);
  await openButton(screen).click();
  const position = '.BB/BWB/.WW/BBW..B/W.W/WBB/W.W b 0 0';
  await game.waitForPosition(position);
  await game.reload();
  assert.deepEqual([await game.position(), await game.result()], [position, '* unfinished']);
});

browserTest('the import screen has no axe violations', async ({ open }) => {
  for (const [lang, colorScheme] of [['en', 'dark'], ['tr', 'light']]) {
    const game = await open(`#lang=${lang}`, { viewport: PHONE, colorScheme });
    const screen = await openScreen(game, 'import');
    await screen.getByRole('textbox').fill('1. d6 d6 * 1. d6 {fine} *');
    await screen.locator('.notice').waitFor();
    await game.axe('a faulty record');
    await screen.getByRole('radio', { name: /^2\./ }).check();
    await screen.locator('.import-card').waitFor();
    for (const summary of await screen.locator('summary').all()) await summary.click();
    await game.axe('a legal record');
  }
});

browserTest('an imported game keeps its result, date and event, and is added once', async ({ open }) => {
  const game = await open('', { permissions: ['clipboard-read', 'clipboard-write'] });
  const tags = '[Event "Köy kupası"]\n[Date "2019.05.04"]\n[White "Ayşe"]\n[Result "0-1"]';
  for (const other of ['moves=a1', 'moves=g1']) {
    await game.page.evaluate((hash) => (location.hash = hash), other);
    await until(() => game.page.url().includes('game='));
    const screen = await openScreen(game, 'import');
    await screen.getByRole('textbox').fill(`${tags}\n\n1. d6 f4 0-1`);
    await screen.getByRole('button', { name: 'Open the game' }).click();
    await game.waitForPosition('.../.W./.../....B./.../.../... w 8 8');
  }
  await game.reload();
  const history = await openScreen(game, 'history');
  assert.match(await history.getByRole('listitem').filter({ hasText: 'Ayşe' }).innerText(), /Köy kupası · 2019\.05\.04.*Black wins/s);
  await closeScreen(history);
  const share = await openScreen(game, 'share');
  await share.getByRole('button', { name: 'Copy PGN' }).click();
  await share.getByText('PGN copied').waitFor();
  const pgn = await game.page.evaluate(() => navigator.clipboard.readText());
  for (const tag of tags.split('\n')) assert.ok(pgn.includes(tag), pgn);
});

browserTest('Import opens our own links and history files', async ({ open }) => {
  const game = await open();
  const paste = async (text) => {
    const screen = await openScreen(game, 'import');
    await screen.getByRole('textbox').fill(text);
    return screen;
  };
  const link = await paste('I played d6! (https://example.org/game/#moves=d6&game=ab&from=white).');
  await link.getByRole('button', { name: 'Open the link' }).click();
  await until(() => /moves=d6&.*game=ab&from=white/.test(game.page.url()));

  const set = await paste('Homework: https://example.org/game/#lesson=2,3');
  await set.getByRole('button', { name: 'Open the link' }).click();
  await game.page.getByText('1 of 2', { exact: true }).waitFor();
  await closeScreen(set);

  const file = await paste('dokuz-tas history\nv=1&variant=six&moves=a5&game=1&at=1&turns=1\n');
  await file.getByRole('button', { name: 'Restore' }).click();
  await file.getByText('Games restored: 1.').waitFor();
  await closeScreen(file);

  const record = await paste('[Source "https://example.org/#moves=a1"]\n1. d6 f4');
  await record.getByRole('button', { name: 'Open the game' }).waitFor();
});
