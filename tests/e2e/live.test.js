// Live play between separate browser profiles, through a relay that we did not write.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after } from 'node:test';
import { shortest } from './harness/history.js';
import { PHONE, browserTest, until } from './harness/index.js';
import { inviteOf, join, playBetween, seated, sheetOf, takeLink, tells } from './harness/live.js';
import { newGame, press, says, turns } from './harness/page.js';
import { realRelay, useRelays } from './harness/relays.js';
import { closeScreen, download, openScreen } from './harness/screens.js';

const relay = await realRelay();
after(relay.kill);

function liveTest(name, body) {
  browserTest(name, (session) => {
    useRelays(session.server, relay);
    return body(session);
  });
}

const names = ({ page }) => page.locator('.player-name b').allTextContents();
const hasTitle = ({ page }, words) => until(async () => (await page.title()).startsWith(words), words);

liveTest('two taps invite a friend far away, who joins while a name is being typed', async ({ open }) => {
  const host = await open();
  await (await openScreen(host, 'new-game')).getByRole('button', { name: 'A friend far away' }).click();
  await sheetOf(host).getByRole('textbox', { name: 'Your name' }).fill('Ay');
  const guest = await open(await inviteOf(host));
  await sheetOf(guest).getByText('Ay invites you').waitFor();
  assert.match(await sheetOf(guest).innerText(), /Nine Men's Morris\s+You\splay\sBlack · No\sclock/);
  await guest.axe('the invitation as its reader sees it');
  await guest.page.locator('[data-join]').click();
  await hasTitle(guest, "Your opponent's turn");
  await sheetOf(host).getByText('Your friend is here').waitFor();
  await host.page.keyboard.type('şe\n');
  await until(async () => (await names(guest)).includes('Ayşe'));
});

liveTest('two friends play a whole game from one link, and a third watches', async ({ open }) => {
  const host = await open('', { viewport: PHONE });
  await newGame(host, { White: 'A friend far away' });
  await sheetOf(host).getByRole('img', { name: 'QR code of the link' }).waitFor();
  await host.axe('the invitation');
  await sheetOf(host).getByRole('textbox', { name: 'Your name' }).fill('<img src=x> Ayşe');
  const invite = await takeLink(host);
  assert.match(invite, /#live=[0-9a-f]{32}$/);
  assert.deepEqual([await inviteOf(host), host.page.url()], [invite, invite]);

  const guest = await join(open, `${invite}).`);
  await tells(host, 'Your friend is here');
  await until(async () => (await names(guest)).join() === '<img src=x> Ayşe,You');
  await hasTitle(guest, 'Your turn');
  await hasTitle(host, "Your opponent's turn");
  assert.equal(await host.page.locator('[data-invite], img[src=x]').count(), 0);
  assert.equal(await guest.page.getByRole('button', { name: 'Hint' }).getAttribute('aria-disabled'), 'true');
  const menu = await openScreen(guest, 'menu');
  assert.equal(await menu.locator('[data-screen=analysis], [data-screen=review]').count(), 0);
  await closeScreen(menu);
  await guest.axe('a live game');

  const record = shortest('0-1', 'two-stones');
  await playBetween(guest, host, record.turns.slice(0, 4));
  const watcher = await open(invite);
  await tells(watcher, 'You are watching');
  await watcher.click('d7', 'g1');
  assert.deepEqual(await turns(watcher), record.turns.slice(0, 4));
  await playBetween(guest, host, record.turns.slice(4));
  for (const game of [host, guest, watcher]) assert.equal(await game.waitForEnd(), '0-1 two-stones');
  await says(host, 'You win!');

  await press(guest, 'Review the game');
  await guest.page.locator('dialog.screen[open]').getByRole('slider').waitFor();
  const share = await openScreen(host, 'share');
  assert.match(await readFile((await download(share.getByRole('button', { name: 'Save PGN' }))).path, 'utf8'), /\[Black "<img src=x> Ayşe"\][^]*0-1\n$/);
  await closeScreen(share);
  assert.match(await (await openScreen(host, 'history')).locator('.history-game').innerText(), /You won.*Live/s);
});

liveTest('offers, takebacks, greetings and the next game of a match reach the other side', async ({ open }) => {
  const { host, guest } = await seated(open, 'variant=three&match=2&clock=600,5', [{}, { locale: 'tr' }]);
  await playBetween(host, guest, ['a1', 'b1', 'a2']);
  await press(host, 'Greet');
  await host.axe('the greetings');
  await press(host, 'Good luck!');
  await tells(guest, 'Bol şans!');

  await press(host, 'Undo');
  await press(host, 'Offer a draw');
  await says(guest, 'beraberlik');
  assert.deepEqual(await guest.page.locator('.status-answers button').allTextContents(), ['Kabul et', 'Reddet', 'Seslen']);
  await press(guest, 'Reddet');
  await press(guest, 'İzin ver');
  await tells(host, 'Your turn was taken back.');
  assert.deepEqual([await turns(host), await turns(guest)], [['a1', 'b1'], ['a1', 'b1']]);
  await press(host, 'Offer a draw');
  await press(guest, 'Reddet');
  await tells(host, 'The draw was declined.');
  await press(host, 'Undo');
  await tells(guest, 'geri almak');
  await press(host, 'Cancel the request');
  await guest.page.getByRole('button', { name: 'İzin ver' }).waitFor({ state: 'detached' });

  await press(host, 'Resign');
  await press(host, 'Yes, resign');
  assert.equal(await guest.waitForEnd(), '0-1 resignation');
  await press(guest, 'Sonraki oyun');
  await tells(host, 'ready for another game');
  await press(host, 'Next game');
  await says(guest, 'Sıra sende');
  await playBetween(guest, host, ['b2', 'a1']);
  assert.deepEqual(await host.page.locator('.score').allTextContents(), ['1', '0']);
  await press(host, 'Offer a draw');
  await press(guest, 'Kabul et');
  assert.equal(await host.waitForEnd(), '1/2-1/2 agreement');
});

liveTest('a turn waits for a player who is away, in the list by the board, and deleting the game resigns it', async ({ open }) => {
  const host = await open('#live=new');
  const guest = await join(open, await inviteOf(host), {}, 'Ali');
  await tells(host, 'Your friend is here');
  await playBetween(host, guest, ['d6']);
  await newGame(host, { Black: '1 · Chick' });
  await tells(guest, 'Your friend is away');
  await host.page.goto('about:blank');
  await guest.play('f4');
  await guest.page.waitForFunction(() => document.querySelector('.live-line:not(.trouble)'));

  const back = await open('', { beside: host });
  await press(back, 'Waiting for you (1)');
  await sheetOf(back).waitFor();
  await back.axe('the games that wait');
  await sheetOf(back).getByRole('button', { name: /Ali.*1 move.*Your turn/s }).click();
  await says(back, 'Your turn');
  await playBetween(back, guest, ['d2']);

  await newGame(back, { Black: '1 · Chick' });
  const history = await openScreen(back, 'history');
  await history.getByRole('button', { name: /^Delete You – Ali/ }).click();
  await history.getByRole('group', { name: 'Resign it and delete it?' }).getByRole('button', { name: 'Delete' }).click();
  assert.equal(await guest.waitForEnd(), '0-1 resignation');
});

liveTest('a seat that was taken in a chat app is given to the real browser', async ({ open }) => {
  const { host, guest: chatApp, invite } = await seated(open);
  await playBetween(host, chatApp, ['d6']);
  const browser = await open(invite, { viewport: PHONE });
  await press(browser, 'This is my game');
  await sheetOf(browser).getByRole('button', { name: 'Black' }).click();
  await tells(browser, 'Your number is');
  await tells(host, `number ${(await browser.page.locator('.live-line').textContent()).match(/\d{3}/)}`);
  await press(host, 'Give the seat');
  await says(browser, 'Your turn');
  await host.page.locator('.live-line.here').waitFor();
  await tells(chatApp, 'Another device has this seat now.');
  await playBetween(browser, host, ['f4', 'd2']);
});

liveTest('a reload and a second tab lose no turn and fork no game', async ({ open }) => {
  const { host, guest, invite } = await seated(open);
  await host.play('d6');
  await host.reload();
  const tab = await open(invite, { beside: host });
  await until(async () => (await turns(guest)).length === 1);
  await playBetween(guest, tab, ['f4', 'd2', 'b4']);
  await host.waitForPosition(await guest.position());
  await playBetween(host, guest, ['a1', 'g7']);
  await tab.waitForPosition(await guest.position());
  assert.equal(await (await openScreen(tab, 'history')).locator('.history-game').count(), 1);
});

liveTest('a device whose clock is days ahead takes the time from the site', async ({ open }) => {
  const init = () => {
    const { now } = Date;
    Date.now = () => now() + 3 * 24 * 60 * 60 * 1000;
  };
  const { host, guest } = await seated(open, '', [{ init }, {}]);
  await playBetween(host, guest, ['d6', 'f4']);
});

browserTest('with its relay killed in mid-game, a game goes on by link, and then live again', async ({ open, server, allowErrors }) => {
  allowErrors(/WebSocket connection/);
  const own = await realRelay();
  try {
    useRelays(server, own);
    const { host, guest } = await seated(open);
    await playBetween(host, guest, ['d6', 'f4']);
    await own.kill();
    await host.play('d2');
    await tells(host, 'Your game is kept');
    await host.reload();
    await press(host, 'Go on by link');
    await guest.page.goto(await takeLink(host));
    await says(guest, 'White placed a stone on d2');
    await guest.play('b4');
    await own.start();
    await host.waitForPosition(await guest.position());
    await playBetween(host, guest, ['a1', 'g7']);
    assert.deepEqual(await turns(host), ['d6', 'f4', 'd2', 'b4', 'a1', 'g7']);
  } finally {
    await own.kill();
  }
});
