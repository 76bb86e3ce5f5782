import assert from 'node:assert/strict';
import { browserTest, until } from './harness/index.js';
import { Game } from './harness/game.js';
import { doubleTap, press, withoutPauses } from './harness/page.js';
import { openScreen } from './harness/screens.js';

const SMALL = { width: 300, height: 400 };

function denyStorage() {
  for (const [owner, name] of [[window, 'localStorage'], [window, 'sessionStorage'], [navigator, 'serviceWorker']]) {
    Object.defineProperty(owner, name, { get: () => reportError(new Error(`${name} was touched`)) });
  }
}

async function snippetOf(screen) {
  await screen.getByText('Show it in your own web page').click();
  return screen.locator('.snippet textarea').inputValue();
}

browserTest('an embedded game is a board with four buttons, and touches no storage', async ({ open }) => {
  const game = await open('#embed=1&variant=three&moves=a1,a2,b1,b2,c1&black=3', { init: denyStorage, viewport: SMALL });
  assert.deepEqual([await game.result(), await game.page.locator('button:visible').count()], ['1-0 mill', 4]);
  await press(game, 'Previous move');
  await game.click('c1');
  assert.equal(await game.position(), '.../BB./WW. w 1 1');
  assert.equal(await game.page.evaluate(() => document.documentElement.scrollHeight), SMALL.height);
  await game.axe();
  await game.page.evaluate(() => (location.hash = '#embed=1&moves=d6,d6'));
  await game.page.getByRole('alert').getByText('Turn 2').waitFor();
});

browserTest('an embedded puzzle is solved in place', async ({ open }) => {
  const game = await open('#puzzle=1116&embed=1', { init: denyStorage, viewport: SMALL });
  await game.play('f4-g4');
  await game.page.getByText('Solved, first try!').waitFor();
  await game.axe();
});

browserTest('the snippet of Share shows a study in another page', async ({ open, server }) => {
  const game = await open();
  const importing = await openScreen(game, 'import');
  await importing.getByRole('textbox').fill('1. d6 {A <b>crossing} f4 *');
  await press(game, 'Open the game');
  await importing.waitFor({ state: 'detached' });
  const share = await openScreen(game, 'share');
  await share.getByRole('radio', { name: 'Study' }).check();
  const snippet = await snippetOf(share);
  await game.axe();

  const host = await game.page.context().newPage();
  const address = new URL('host.html', server.url).href;
  await host.route(address, (route) => route.fulfill({ contentType: 'text/html', body: `<link rel="icon" href="data:,">${snippet}` }));
  await host.goto(address);
  const frame = host.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Next move' }).click();
  await until(async () => (await frame.getByRole('status').textContent()).includes('1. d6 A <b>crossing'));
});

/** A page with the link in a frame. The result has the frame as a game, and `heard()` for its messages. */
async function framed({ open, server }, link, { width, height } = SMALL) {
  const withdraw = server.intercept(/host\.html/, () => `<link rel="icon" href="data:,"><iframe src="./${link}" width="${width}" height="${height}"></iframe>`);
  const listen = () => addEventListener('message', ({ data }) => (window.heard ??= []).push(data));
  const { page } = await open('host.html', { init: [denyStorage, listen, withoutPauses], wait: false });
  const game = new Game(page.frameLocator('iframe'));
  await game.board.waitFor();
  withdraw();
  return { game, heard: () => page.evaluate(() => window.heard ?? []) };
}

browserTest('two people play a frame to its end, and the page around it hears each turn', async (session) => {
  const { game, heard } = await framed(session, '#embed=1&variant=three&moves=a1&from=white&white-name=Ay%C5%9Fe%20%3Cb%3E');
  assert.equal(await game.page.locator('button:visible').count(), 4);
  await game.page.getByText('Ayşe <b>').waitFor();
  await game.play('a2', 'b1', 'b2', 'c1');
  await until(async () => (await heard()).length === 5);
  assert.deepEqual((await heard()).map(({ turn }) => turn), ['a1', 'a2', 'b1', 'b2', 'c1']);
  assert.deepEqual((await heard()).at(-1), {
    source: 'dokuz-tas', turn: 'c1', turns: ['a1', 'a2', 'b1', 'b2', 'c1'], position: await game.position(), result: '1-0 mill',
  });
  await press(game, 'Undo');
  await until(async () => (await heard()).at(-1).result === '* unfinished');
  await press(game, 'Play again');
  await game.waitForPosition('.../.../W.. b 2 3');
});

browserTest('a level plays in a frame, and drops its turn when the game starts again', async (session) => {
  const { game, heard } = await framed(session, '#embed=1&white=human&black=5');
  await game.page.getByText('Fox', { exact: true }).waitFor();
  await game.click('d6');
  await until(async () => (await heard()).at(-1).turns.length === 2);
  await game.click((await game.position()).startsWith('.') ? 'a7' : 'g1');
  await press(game, 'Play again');
  await game.waitForPosition('.../.../.../....../.../.../... w 9 9');
  await game.click('b4');
  await until(async () => (await heard()).at(-1).turns.length === 2 && (await heard()).at(-1).turns[0] === 'b4');
});

browserTest("the link's game seeds the computer in a frame", async (session) => {
  async function opening(id) {
    const { heard } = await framed(session, `#embed=1&white=1&black=1&game=${id}`);
    await until(async () => (await heard()).at(-1)?.turns.length >= 6);
    return (await heard()).at(-1).turns.slice(0, 6);
  }
  const first = await opening('a1');
  assert.deepEqual(await opening('a1'), first);
  assert.notDeepEqual(await opening('a2'), first);
});

browserTest('a frame shows the names, the variations and all of a long comment of a study', async ({ open }) => {
  const author = await open();
  const importing = await openScreen(author, 'import');
  const comment = `First. ${'A long remark. '.repeat(60)}Last.`;
  await importing.getByRole('textbox').fill(`[White "Ayşe"]\n[Black "Ali"]\n\n1. d6 {${comment}} f4 (1... d2 {Aside} 2. b4) 2. d2 *`);
  await press(author, 'Open the game');
  await importing.waitFor({ state: 'detached' });
  const share = await openScreen(author, 'share');
  await share.getByRole('radio', { name: 'Study' }).check();
  const link = (await snippetOf(share)).match(/src="([^"]+)"/)[1].replaceAll('&amp;', '&');

  const game = await open(link, { init: denyStorage, viewport: SMALL });
  assert.deepEqual(await game.page.locator('.embed-names > *').allTextContents(), ['Ayşe', 'Ali']);
  const board = await game.board.boundingBox();
  await press(game, 'Next move');
  await game.page.getByText('First.').waitFor();
  assert.deepEqual(await game.board.boundingBox(), board);
  const [top, bottom] = await game.page.locator('.embed-words').evaluate((words) => {
    const edges = () => [words, words.querySelector('.noted')].map((element) => element.getBoundingClientRect());
    const [box, start] = edges();
    words.scrollTop = words.scrollHeight;
    return [start.top - box.top, box.bottom - edges()[1].bottom];
  });
  assert.ok(top >= 0 && bottom >= 0, 'both ends of the comment can be scrolled to');
  await game.axe();
  await doubleTap(game.page.getByRole('button', { name: '1… d2' }));
  await game.page.getByText('Aside').waitFor();
  await press(game, 'Next move');
  await game.waitForPosition('.../.W./.../.W..../.../.B./... b 7 8');
  await press(game, 'Back to the main line');
  await game.waitForPosition('.../.W./.../....../.../.../... b 8 9');
  assert.equal(await game.page.evaluate(() => document.activeElement.className.includes('embed-words')), true);
});
