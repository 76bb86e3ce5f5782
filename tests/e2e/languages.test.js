// How a language reaches the page, and how the page holds it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { assertInSight, assertWordsFit } from './harness/geometry.js';
import { RECORDED, fillHistory, stored } from './harness/history.js';
import { ROOT, browserTest, until } from './harness/index.js';
import { waitUntilKept } from './harness/offline.js';
import { notice, press, says } from './harness/page.js';
import { closeScreen, download, openScreen } from './harness/screens.js';
import { trickle } from './harness/stalls.js';
import { tour } from './harness/tour.js';

const NARROW = { width: 320, height: 640 };
const ERROR_PAGE = `<!doctype html>\n${'<p>Sign in to this network</p>\n'.repeat(2000)}`;

/** From the catalogue, so that correcting a translation breaks no test. */
function text(id, english) {
  const catalogue = readFileSync(`${ROOT}/static/texts/${id}.po`, 'utf8').replaceAll('"\n"', '');
  return catalogue.split(`\nmsgid "${english}"\nmsgstr "`)[1].split('"\n')[0];
}

const shownLanguage = ({ page }) => page.getAttribute('html', 'lang');
const catalogues = (server) => server.requests.flatMap(({ file }) => /texts\/(.+)\.txt/.exec(file)?.[1] ?? []);
const left = async (locator) => (await locator.first().boundingBox()).x;

async function assertBookletIn(game, id) {
  const booklet = await openScreen(game, 'rules');
  assert.equal(await booklet.locator('h2').textContent(), text(id, 'How to play'));
  await closeScreen(booklet);
}

/** In the page: a Pole who also reads German. Notes every headline that the page draws. */
function polishVisitor() {
  Object.defineProperty(navigator, 'languages', { value: ['pl-PL', 'pl', 'de-AT', 'en'] });
  // However busy the machine is, the page's patience does not run out.
  const { setTimeout } = window;
  window.setTimeout = (act, delay, ...rest) => setTimeout(act, delay === 3000 ? 600_000 : delay, ...rest);
  window.headlines = new Set();
  const note = () => document.querySelectorAll('.status-words strong, dialog h2').forEach((each) => window.headlines.add(each.textContent));
  new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
}

browserTest("the first of the browser's languages that it speaks is the only one downloaded or shown", async ({ open, server }) => {
  // Each catalogue comes after the program that needs it.
  const [board, all] = [trickle(server, /de\.board/), trickle(server, /de\.all/)];
  const game = await open('#moves=d6,f4&black=3', { locale: 'pl-PL', init: polishVisitor, wait: false });
  await until(() => game.page.url().includes('game='), 'the game to start');
  (await board).finish();
  await says(game, text('de', 'Your turn'));
  assert.equal(await shownLanguage(game), 'de');

  const opened = assertBookletIn(game, 'de');
  await until(() => game.page.evaluate(() => history.length > 2), 'the screen to be asked for');
  (await all).finish();
  await opened;
  const expected = ['Your turn', 'Menu', 'How to play'].map((english) => text('de', english));
  assert.deepEqual(await game.page.evaluate(() => [...window.headlines]), expected);
  assert.deepEqual(catalogues(server), [], 'no other catalogue, and neither of these twice');
});

for (const [fault, reply] of [
  ['is missing', () => 404],
  ['is an error page', () => ERROR_PAGE],
  ['is cut short', (body) => body.subarray(0, body.indexOf('\n', 1000) + 1)],
  ['never comes', () => new Promise(() => {})],
]) {
  browserTest(`a catalogue that ${fault} leaves a game in English, and a retry brings it`, async ({ open, server, allowErrors }) => {
    allowErrors(/404/);
    const repair = server.intercept(/texts\//, reply);
    const game = await open('#variant=nine', { locale: 'ar' });
    await notice(game, 'did not download');
    assert.deepEqual([await shownLanguage(game), await game.page.getAttribute('html', 'dir')], ['en', 'ltr']);
    assert.match(await game.page.locator('#boot-crashed').textContent(), /unexpected error/);
    await game.play('d6');
    await assertBookletIn(game, 'en');
    repair();
    await press(game, 'Try again');
    await until(async () => (await shownLanguage(game)) === 'ar');
    assert.equal(await game.page.locator('.notices .notice').count(), 0);
    await assertBookletIn(game, 'ar');
  });
}

browserTest('a screen whose catalogue fails opens in English, and in its own language after a retry', async ({ open, server }) => {
  const repair = server.intercept(/ar\.all/, () => ERROR_PAGE);
  const game = await open('', { locale: 'ar' });
  const booklet = await openScreen(game, 'rules');
  assert.ok(await booklet.evaluate((dialog) => dialog.matches(':lang(en):dir(ltr)')));
  await booklet.getByRole('heading', { name: 'How to play' }).waitFor();
  await closeScreen(booklet);
  await notice(game, 'did not download');
  repair();
  await press(game, 'Try again');
  await until(async () => (await shownLanguage(game)) === 'ar');
  await assertBookletIn(game, 'ar');
});

browserTest('the button at the top changes the language and keeps the game', async ({ open }) => {
  const game = await open('#variant=three&moves=a1,a2,b1,b2,c1');
  await game.page.locator('.language').click();
  await game.page.locator('html[lang=tr] .status strong', { hasText: 'Beyaz kazandı' }).waitFor();
  assert.equal(await game.result(), '1-0 mill');
});

browserTest('a late catalogue takes over in mid-game', async ({ open, server }) => {
  const late = trickle(server, /ru\.board/);
  const game = await open('#variant=nine', { locale: 'ru' });
  await game.play('d6');
  (await late).finish();
  await until(async () => (await shownLanguage(game)) === 'ru');
  await game.play('f4');
});

browserTest('after one visit its language works offline, on every screen, and no other is kept', async ({ open, server }) => {
  const first = await open('', { locale: 'ru-RU', serviceWorkers: 'allow' });
  await waitUntilKept(first);
  assert.deepEqual(new Set(catalogues(server)), new Set(['ru.board', 'ru.all']));
  await server.stop();
  await (await first.page.context().newCDPSession(first.page)).send('Network.clearBrowserCache');
  const game = await open('', { beside: first });
  await says(game, text('ru', 'Your turn'));
  await assertBookletIn(game, 'ru');
});

browserTest('the settings change the language for good, and say when a model translated it', async ({ open, server }) => {
  const game = await open();
  const settings = await openScreen(game, 'settings');
  const [choice, note] = [settings.getByRole('combobox'), settings.getByText('static/texts/')];
  assert.deepEqual([await note.count(), catalogues(server)], [0, []]);
  for (const [label, id, notes] of [['Türkçe', 'tr', 1], ['English', 'en', 0], ['فارسی', 'fa', 1], ['Deutsch', 'de', 1]]) {
    await choice.selectOption({ label });
    await settings.getByRole('heading', { name: text(id, 'Settings') }).waitFor();
    // The page behind the screen loads the catalogue for itself.
    await until(async () => (await shownLanguage(game)) === id);
    assert.equal(await note.count(), notes);
  }
  assert.match(await note.textContent(), /static\/texts\/de\.po/);
  await closeScreen(settings);
  await assertBookletIn(game, 'de');
  await game.page.goto(server.url);
  await says(game, text('de', 'Your turn'));
});

/** In the page: where the first of each of `parts` begins in an element's text. */
function placesOf(element, parts) {
  const nodes = [...element.childNodes].filter((node) => node instanceof Text);
  return parts.map((part) => {
    const [node, range] = [nodes.find(({ data }) => data.includes(part)), new Range()];
    range.setStart(node, node.data.indexOf(part));
    range.setEnd(node, node.data.indexOf(part) + 1);
    return range.getBoundingClientRect().x;
  });
}

browserTest('Arabic runs from right to left, but the board and the notation do not', async ({ open }) => {
  const game = await open('#moves=a7,b6,d7,d6&white=human&black=3', { locale: 'ar' });
  const { page } = game;
  assert.ok((await left(page.locator('.status'))) < (await left(game.board)));
  assert.ok((await left(game.point('a1'))) < (await left(game.point('g1'))));
  assert.ok((await left(page.locator('.moves .by-white'))) < (await left(page.locator('.moves .by-black'))));
  await game.point('a1').press('ArrowRight');
  assert.equal(await page.locator(':focus').getAttribute('data-point'), 'd1');
  const scale = (selector) => page.locator(selector).first().evaluate((icon) => getComputedStyle(icon).scale);
  assert.deepEqual([await scale('.tool .pointing'), await scale('.moves .pointing')], ['-1 1', 'none']);

  const analysis = await openScreen(game, 'analysis');
  const [turn, mill, itsEnd] = await analysis.locator('.coach-verdict p', { hasText: 'a7, d7, g7' }).evaluate(placesOf, ['g7x', 'a7', ', g7']);
  assert.ok(mill < itsEnd && itsEnd + 60 < turn, 'the turn begins its sentence, and the points follow the words');
  await closeScreen(analysis);

  const share = await openScreen(game, 'share');
  assert.equal(await share.getByRole('textbox').evaluate((link) => getComputedStyle(link).direction), 'ltr');
  const { path } = await download(share.getByRole('button', { name: text('ar', 'Save PGN') }));
  assert.doesNotMatch(readFileSync(path, 'utf8'), /[\u2066-\u2069]/);
  await closeScreen(share);

  const importing = await openScreen(game, 'import');
  await importing.getByRole('textbox').fill('1. d6 f4 2. d2 1-0');
  const [white, black] = await importing.locator('.import-card p').first().evaluate(placesOf, ['1-', '0']);
  assert.ok(white < black, '1-0 reads as 0-1');
});

browserTest('numbers are typed and shown in Persian digits', async ({ open }) => {
  const game = await open('#variant=nine', { locale: 'fa' });
  assert.match(await game.page.locator('.hand').first().getAttribute('title'), /۹/);
  const dialog = await openScreen(game, 'setup');
  await dialog.getByRole('combobox', { name: text('fa', 'Match') }).selectOption({ index: 4 });
  await dialog.getByRole('spinbutton').selectText();
  await game.page.keyboard.type('۱۲\n');
  await game.page.locator('.title', { hasText: '۱۲' }).waitFor();
  const puzzles = await openScreen(game, 'puzzles');
  await puzzles.locator('.coach-library summary').click();
  await puzzles.locator('.coach-number input').pressSequentially('۴٢\n');
  await puzzles.locator('[data-puzzle="42"]').waitFor();
});

/** What gives a screen its longest words. */
const FILL = {
  analysis: (screen) => screen.locator('.coach-lines button').first().waitFor(),
  review: (screen) => screen.locator('.coach-summary').waitFor(),
  import: (screen) => screen.getByRole('textbox').fill('1. a7 b6 2. d7 d6 3. g7').then(() => screen.locator('.import-card').waitFor()),
};

for (const locale of ['de', 'ru', 'ar']) {
  browserTest(`no word sticks out of any screen at 320 px: ${locale}`, async ({ open }) => {
    const game = await open('#moves=a7,b6,d7,d6,a1&offer=white', { locale, viewport: NARROW });
    await assertInSight(game, ['.masthead button', '.player-name', '.status-words', '.status-answers button', '.tool'], 'the table');
    await assertWordsFit(game.page.locator('main.table'), 'the table');
    await fillHistory(game, [stored(1, RECORDED.find(({ variant, result }) => variant === 'nine' && result === '1-0'), 'white=human&black=unbeatable')]);
    await tour(game, async (name, screen) => {
      await FILL[name]?.(screen);
      await screen.locator('.fold').evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
      await assertWordsFit(screen, name);
      for (const tab of await screen.locator('.study-tabs button').all()) {
        await tab.click();
        await screen.locator('details').evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
        await assertWordsFit(screen, `${name}: ${await tab.innerText()}`);
      }
    });
  });
}
