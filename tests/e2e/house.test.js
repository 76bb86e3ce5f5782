import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { PHONE, browserTest, until } from './harness/index.js';
import { newGame, notice, press, says, turns, whileLagging } from './harness/page.js';
import { closeScreen, download, openScreen } from './harness/screens.js';

browserTest('house rules are chosen by keyboard, are remembered, and stay in sight', async ({ open }) => {
  const game = await open('', { viewport: PHONE });
  const setup = await openScreen(game, 'setup');
  await setup.locator('summary').press('Enter');
  await setup.getByRole('radio', { name: /Morabaraba/ }).press('Space');
  await setup.getByRole('switch', { name: 'Stones in mills can be taken too.' }).press('Space');
  await game.axe('the house rules');
  await game.reload();
  await press(game, 'Start');
  await game.page.waitForURL(/variant=twelve,open-mills,no-return,short-ending/);
  assert.equal(await game.page.locator('.notices .notice').count(), 0);
  const rules = await openScreen(game, 'rules-of-game');
  assert.equal(await rules.locator('.house-rule').count(), 3);
  await game.axe('the rules of the game');
  await closeScreen(rules);

  await game.page.evaluate(() => (location.hash = '#variant=three&moves=a1'));
  await game.waitForPosition('.../.../W.. b 2 3');
  await (await openScreen(game, 'new-game')).getByRole('button', { name: /A friend here/ }).click();
  await game.page.waitForURL(/variant=twelve,open-mills/);
});

browserTest('no choice of rules is lost while the page lags behind', async ({ open }) => {
  const game = await open();
  const setup = await openScreen(game, 'setup');
  await setup.locator('summary').click();
  const openMills = setup.locator('[value=open-mills]');
  await openMills.waitFor();
  await whileLagging(game, async () => {
    await openMills.click();
    await setup.locator('[value=no-return]').click();
    await setup.getByRole('switch', { name: 'Flying with three stones left' }).click();
  });
  await press(game, 'Start');
  await game.page.waitForURL(/variant=/);
  assert.match(game.page.url(), /variant=nine-noflying,open-mills,no-return(&|$)/);
});

browserTest('a link tells its rules, and a second capture and a closed point show and speak', async ({ open }) => {
  const game = await open('#variant=da-san-qi&moves=a7,a1,g7,b4,d6,f4,d5,g1');
  await game.page.getByRole('button', { name: 'See how the rules differ' }).waitFor();
  const differences = await openScreen(game, 'rules-of-game');
  await differences.getByText('Each mill that a turn closes takes a stone.').waitFor();
  await closeScreen(differences);
  assert.equal(await game.page.getByRole('button', { name: 'See how the rules differ' }).count(), 0);
  await game.click('d7', 'a1');
  await says(game, 'Another mill!');
  await game.reload();
  await game.click('b4');
  await until(async () => (await turns(game)).at(-1) === 'd7xa1xb4');
  assert.match(await game.point('a1').getAttribute('aria-label'), /closed/);
  await game.click('a1');
  await says(game, 'stays closed until all stones are placed');
  await game.axe();
  await press(game, 'Undo');
  await until(async () => (await game.board.locator('.closed').count()) === 0);
});

browserTest('an unknown or contradictory switch is named, and the game is kept', async ({ open }) => {
  const game = await open('#moves=d6');
  const position = await game.position();
  for (const [id, words] of [['nine,flying-cows', 'flying-cows'], ['nine,open-mills,safe-mills', 'contradict']]) {
    await game.page.evaluate((variant) => (location.hash = `#variant=${variant}`), id);
    await notice(game, words);
    assert.equal(await game.position(), position);
  }
});

browserTest('the computer plays and hints under house rules', async ({ open }) => {
  const game = await open('#variant=dooz&black=7');
  await game.play('d6');
  await game.waitForTurn('w');
  await press(game, 'Hint');
  await says(game, 'Estimate: Look for a move');
});

browserTest('Morabaraba is played and exported in ring notation, and outlasts a game of Three', async ({ open }) => {
  const game = await open('#variant=morabaraba&moves=c5');
  const share = await openScreen(game, 'share');
  await share.getByRole('switch', { name: 'Ring notation' }).click();
  const { path } = await download(share.getByRole('button', { name: 'Save PGN' }));
  assert.match(await readFile(path, 'utf8'), /^1\. R1 \*$/m);
  await closeScreen(share);
  await game.board.getByText('E6').waitFor();
  await game.page.keyboard.type('e6\n');
  await until(async () => `${await turns(game)}` === 'R1,E6');
  assert.match(game.page.url(), /moves=c5,d1&/);
  for (const [name, id] of [['Three', 'three'], ['Twelve', 'twelve'], ['Morabaraba', 'twelve,no-return,short-ending']]) {
    await newGame(game, { game: name });
    await until(() => game.page.url().includes(`variant=${id}&`), id);
  }
});
