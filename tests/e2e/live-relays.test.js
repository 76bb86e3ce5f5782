// Live play through relays that refuse, delay, double, reorder and lie, and with none at all.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { assertInSight } from './harness/geometry.js';
import { ROOT, browserTest, until } from './harness/index.js';
import { inviteOf, playBetween, seated, sheetOf, tells } from './harness/live.js';
import { newGame, notice, press, says, turns } from './harness/page.js';
import { scriptedRelay, useRelays } from './harness/relays.js';
import { closeScreen, openScreen } from './harness/screens.js';
import { denyStorage } from './harness/storage.js';

function relayTest(name, count, body) {
  browserTest(name, async (session) => {
    const relays = await Promise.all(Array.from({ length: count }, scriptedRelay));
    useRelays(session.server, ...relays);
    session.allowErrors(/WebSocket connection/);
    await body(session, ...relays).finally(() => relays.forEach((relay) => relay.kill()));
  });
}

const TURNS = ['d6', 'f4', 'd2', 'b4', 'a1', 'g7'];
const refusing = (why) => ([verb, event]) => verb === 'EVENT' && ['OK', event.id, false, why];

relayTest('nothing is connected before a live game, and a relay reads no name or turn', 1, async ({ open }, relay) => {
  const game = await open();
  await newGame(game, { Black: 'Person' });
  await game.play('d6');
  assert.equal(relay.connections, 0);

  const { host, guest, invite } = await seated(open);
  await press(host, 'Greet');
  await sheetOf(host).getByRole('textbox', { name: 'Your name' }).fill('Zeynep');
  await host.page.keyboard.press('Enter');
  await guest.page.getByText('Zeynep').waitFor();
  await playBetween(host, guest, TURNS);
  const events = relay.heard.map(JSON.parse).filter(([verb]) => verb === 'EVENT').map(([, event]) => event);
  const contents = events.map(({ content }) => Buffer.from(content, 'base64'));
  assert.doesNotMatch(relay.heard.join() + Buffer.concat(contents).toString('latin1'), new RegExp(`Zeynep|variant=|${invite.slice(-32)}`));
  assert.equal(new Set(contents.map(({ length }) => length)).size, 1);
});

relayTest('one relay of six is enough, and Settings says what each does', 6, async ({ open }, blocking, closing, silent, limited, forgetful) => {
  limited.limit = 1;
  forgetful.keeps = false;
  blocking.refuse = refusing('blocked: not here');
  closing.refuse = ([verb, id]) => (verb === 'REQ' ? ['CLOSED', id, 'restricted: members only'] : ['NOTICE', 'no']);
  silent.carry = () => {};
  const { host, guest } = await seated(open);
  await playBetween(host, guest, TURNS);
  await tells(host, 'Your friend is here');

  const settings = await openScreen(host, 'settings');
  await settings.getByRole('button', { name: 'Check live play' }).click();
  await settings.locator('.live-check [aria-busy=false] li').first().waitFor();
  const verdicts = await settings.locator('.live-check li span').allTextContents();
  assert.match(verdicts.join('|'), /blocked: not here.*\|.*members only.*\|It does not pass turns on\.\|.*rate-limited.*\|It does not keep turns.*\|It works/);
});

relayTest('a game of the first version goes on from the kind that it was sent in', 1, async ({ open }, relay) => {
  const [, , event] = JSON.parse(readFileSync(`${ROOT}/tests/data/live-event-1.json`));
  const invitation = new URLSearchParams(readFileSync(`${ROOT}/tests/data/live-game-1.txt`, 'utf8')).get('invitation');
  relay.servesOldKind = true;
  relay.kept.set('old', event);
  const watcher = await open(`#live=${invitation}`);
  await tells(watcher, 'You are watching');
  assert.deepEqual(await turns(watcher), ['a7', 'b6', 'd7', 'd6', 'g7xb6']);
});

relayTest('a refused turn is kept, and sent once the relay relents', 1, async ({ open }, relay) => {
  const { host, guest } = await seated(open);
  relay.refuse = refusing('rate-limited: slow down');
  await host.play('d6');
  await tells(host, 'Your game is kept');
  assert.deepEqual(await turns(guest), []);
  relay.refuse = () => undefined;
  await guest.waitForPosition(await host.position());
});

relayTest('late, doubled, replayed, forged and oversized frames change nothing', 2, async ({ open }, first, second) => {
  let count = 0;
  first.carry = (send) => [0, 700].forEach((delay) => setTimeout(send, delay + ((count += 1) % 3) * 150));
  second.carry = (send) => setTimeout(send, 1000 - ((count += 1) % 5) * 200);
  const { host, guest } = await seated(open);
  await playBetween(host, guest, TURNS.slice(0, 4));
  const events = first.heard.map(JSON.parse).filter(([verb]) => verb === 'EVENT').map(([, event]) => event);
  const last = events.findLast(({ kind }) => kind === 36_924);
  const forged = [{ pubkey: events[0].pubkey }, { created_at: 1 }, { content: 'x'.repeat(1e6) }, { sig: null }];
  for (const event of [...events.reverse(), ...forged.map((change) => ({ ...last, ...change }))]) {
    first.inject((id) => JSON.stringify(['EVENT', id, event]));
  }
  for (const junk of ['', '[[[', '["NOTICE","<img src=x>"]', Buffer.from([0, 255])]) first.inject(() => junk);
  await playBetween(host, guest, TURNS.slice(4));
  assert.deepEqual([await turns(host), await turns(guest)], [TURNS, TURNS]);
});

relayTest('a player who has gone loses on time only after the grace', 1, async ({ open }) => {
  const init = () => {
    const [{ now }, steady] = [Date, performance.now.bind(performance)];
    Date.now = () => now() + (window.dateChange ?? 0);
    performance.now = () => steady() + (window.ahead ?? 0);
    Object.defineProperty(navigator, 'wakeLock', { value: { request: async () => void (window.locks = 1) } });
  };
  const { host, guest } = await seated(open, 'clock=20', [{ init }, {}]);
  await playBetween(host, guest, TURNS.slice(0, 2));
  await guest.page.locator('.clock.running').waitFor();
  assert.equal(await host.page.evaluate(() => window.locks), 1);
  await guest.page.goto('about:blank');
  await tells(host, 'Your friend is away');
  await host.play('d2');
  await host.page.evaluate(() => (window.dateChange = 3_600_000));
  // Time counts only as far as the relay has answered, so it is skipped in steps shorter than its patience.
  const skipUntil = (words) =>
    until(async () => {
      await host.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 150, (window.ahead = (window.ahead ?? 0) + 2500))));
      return (await host.page.locator('.live-line').textContent()).includes(words);
    }, words);
  await skipUntil('their turn may be on its way');
  await skipUntil('time is up.');
  assert.ok((await host.page.evaluate(() => window.ahead)) >= 40_000);
  await press(host, 'Claim the win');
  assert.equal(await host.waitForEnd(), '1-0 time');
  assert.equal(await (await open('', { beside: guest })).waitForEnd(), '1-0 time');
});

relayTest('a link that gives no game says why, and leaves the board alone', 1, async ({ open }, relay) => {
  const game = await open('#moves=d6');
  const refuses = async (link, cause) => {
    await game.page.evaluate((hash) => (location.hash = hash), link);
    await sheetOf(game).getByText(cause).waitFor();
    await closeScreen(sheetOf(game));
    await game.page.waitForURL(/moves=d6&/);
    assert.deepEqual(await turns(game), ['d6']);
  };
  await refuses('#live=12ab', 'cut short or mistyped');
  await refuses('#live=new&clock=soon', 'soon');
  await refuses(`#live=${'0'.repeat(32)}`, 'has not been found yet');
  relay.kill();
  await refuses(`#live=${'1'.repeat(32)}`, 'No connection');
});

relayTest('Import opens an invitation, for an app that has no address bar', 1, async ({ open }) => {
  const [host, guest] = [await open('#live=new'), await open()];
  const dialog = await openScreen(guest, 'import');
  await dialog.getByRole('textbox').fill(`Come and play: ${await inviteOf(host)}`);
  await dialog.getByRole('button', { name: 'Open the link' }).click();
  await guest.page.locator('[data-join]').click();
  await tells(host, 'Your friend is here');
  await playBetween(host, guest, TURNS.slice(0, 2));
});

relayTest('a failed download of live play can be tried again, and an invitation can be withdrawn', 1, async ({ open, server, allowErrors }) => {
  allowErrors(/404/);
  const undo = server.intercept(/full_bg/, () => 404);
  const game = await open('#live=new');
  await notice(game, 'did not download');
  undo();
  await press(game, 'Try again');
  const invite = await inviteOf(game);
  await press(game, 'Withdraw the invitation');
  await says(game, 'Your turn');
  await game.page.locator('[data-invite]').waitFor({ state: 'detached' });
  await game.page.goto(invite);
  await sheetOf(game).getByText('was withdrawn').waitFor();
});

relayTest('with storage denied, two people still play', 1, async ({ open }) => {
  const { host, guest } = await seated(open, '', [{ init: denyStorage }, { init: denyStorage }]);
  await playBetween(host, guest, TURNS);
});

relayTest('it fits a small phone, and the keyboard keeps its place', 1, async ({ open }) => {
  const NEEDED = ['.toolbar button', '.status button', '.status-words', '.live-line'];
  const small = { viewport: { width: 320, height: 568 }, locale: 'de' };
  const { host, guest } = await seated(open, 'clock=600,5&match=3', [small, {}]);
  // The invitation closes with a step back in the history, a moment after the guest has come.
  await host.page.locator('[data-point]:focus').waitFor();
  assert.equal(await guest.page.locator(':focus-visible').count(), 0);
  await playBetween(host, guest, TURNS.slice(0, 2));
  await assertInSight(host, NEEDED, 'the usual line');
  await press(guest, 'Undo');
  await host.page.locator('.live-first').waitFor();
  await assertInSight(host, NEEDED, 'a request');
  await host.page.locator('.live-first').press('Enter');
  await says(guest, 'Your turn');
  await host.page.locator('.live-first').waitFor({ state: 'detached' });
  await until(() => host.page.evaluate(() => document.activeElement !== document.body));
});

browserTest('a build without relays offers play by link, and says how to get them', async ({ open }) => {
  const game = await open('#live=new');
  await sheetOf(game).getByText('not set up for live play').waitFor();
  await closeScreen(sheetOf(game));
  assert.equal(await (await openScreen(game, 'setup')).getByRole('option', { name: 'A friend far away' }).count(), 0);

  const relays = (RELAYS) => execFileSync(`${ROOT}/scripts/relays`, { env: { ...process.env, RELAYS }, stdio: 'pipe' }).toString();
  assert.equal(relays(''), '');
  assert.equal(relays('wss://a.example, ws://127.0.0.1:7000/x'), ' wss://a.example ws://127.0.0.1:7000/x');
  assert.match(relays('public'), /^( wss:\/\/[a-z.-]+){3,}$/);
  assert.throws(() => relays('https://a.example'), /not an address/);
  assert.throws(() => relays('wss://a.example"><script>'), /not an address/);
});
