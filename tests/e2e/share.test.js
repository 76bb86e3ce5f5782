import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import jsQR from 'jsqr';
import { PHONE, browserTest, until } from './harness/index.js';
import { RECORDED } from './harness/history.js';
import { download, openScreen } from './harness/screens.js';

const LINK = '#moves=a7,b6,d7,d6,g7xb6&white=human&black=human';
const POSITION = 'WWW/.B./.../....../.../.../... b 6 7';
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const button = (screen, name) => screen.getByRole('button', { name, exact: true });

async function copy(screen, name) {
  await button(screen, name).click();
  await screen.getByRole('status').getByText('copied').waitFor();
  return screen.page().evaluate(() => navigator.clipboard.readText());
}

/** The size and pixels of a PNG, decoded by the browser. */
async function pixels(page, png) {
  const { width, height, data } = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([pen.getImageData(0, 0, image.width, image.height).data]));
    await new Promise((resolve) => (reader.onload = resolve));
    return { width: image.width, height: image.height, data: reader.result.split(',')[1] };
  }, png.toString('base64'));
  return { width, height, data: new Uint8ClampedArray(Buffer.from(data, 'base64')) };
}

browserTest('a copied link opens the game, or its position alone', async ({ open }) => {
  const screen = await openScreen(await open(LINK, CLIPBOARD), 'share');
  const gameLink = await copy(screen, 'Copy link');
  assert.match(gameLink, /moves=a7,b6,d7,d6,g7xb6/);
  await screen.getByLabel('This position').check();
  const positionLink = await copy(screen, 'Copy link');
  assert.doesNotMatch(positionLink, /moves=|game=/);
  for (const link of [gameLink, positionLink]) assert.equal(await (await open(link)).position(), POSITION);
});

browserTest("the system's share sheet gets the link, and only a real failure is reported", async ({ open }) => {
  const init = () => {
    const refusals = ['AbortError', 'NotAllowedError'];
    navigator.share = async (data) => {
      window.shared = data;
      throw new DOMException('', refusals.shift());
    };
  };
  const game = await open(LINK, { init });
  const screen = await openScreen(game, 'share');
  await button(screen, 'Send…').click();
  const { url } = await until(() => game.page.evaluate(() => window.shared));
  assert.equal(url, await screen.getByLabel('Link', { exact: true }).inputValue());
  assert.equal(await screen.getByRole('status').textContent(), '');
  await button(screen, 'Send…').click();
  await screen.getByText('could not open its share sheet').waitFor();
});

browserTest('with no share sheet or clipboard, the link can still be selected', async ({ open }) => {
  const init = () => ['share', 'clipboard'].forEach((name) => delete Navigator.prototype[name]);
  const screen = await openScreen(await open(LINK, { init }), 'share');
  assert.equal(await button(screen, 'Send…').count(), 0);
  await button(screen, 'Copy link').click();
  await screen.getByText('Select the link and copy it yourself').waitFor();
  const field = screen.getByLabel('Link', { exact: true });
  await field.focus();
  assert.ok(await field.evaluate((input) => input.selectionEnd - input.selectionStart === input.value.length));
});

browserTest('the QR code scans on a dark phone, and a game too long for one says so', async ({ open }) => {
  const moves = RECORDED[0].turns.slice(0, 60).join(',');
  const game = await open(`#moves=${moves}`, { viewport: PHONE, deviceScaleFactor: 2, colorScheme: 'dark' });
  const screen = await openScreen(game, 'share');
  await button(screen, 'QR code').click();
  const { data, width, height } = await pixels(game.page, await screen.locator('.qr').screenshot({ caret: 'initial' }));
  const scanned = jsQR(data, width, height, { inversionAttempts: 'dontInvert' })?.data;
  assert.equal(scanned, await screen.getByLabel('Link', { exact: true }).inputValue());

  const shuffle = ',a7-d7,g1-d1,d7-a7,d1-g1'.repeat(150).slice(1);
  const long = await openScreen(await open(`#position=W../WW./W../....../..B/.BB/..B_w_0_0&moves=${shuffle}`), 'share');
  await button(long, 'QR code').click();
  await long.getByText('too long for a QR code').waitFor();
  await long.getByLabel('This position').check();
  await long.locator('.qr').waitFor();
}, { hasPixels: true });

browserTest('the PGN holds the players, the turns and a resignation', async ({ open }) => {
  const link = `#moves=a7,b6,d7,d6,g7xb6&white=human&white-name=${encodeURIComponent('Ayşe "<b>"')}&black=5&end=black-resigned`;
  const screen = await openScreen(await open(link, CLIPBOARD), 'share');
  const file = await download(button(screen, 'Save PGN'));
  assert.match(file.name, /^dokuz-tas-\d{4}-\d\d-\d\d\.pgn$/);
  const pgn = await readFile(file.path, 'utf8');
  assert.ok(pgn.includes('[White "Ayşe \\"<b>\\""]\n[Black "Fox (level 5)"]\n[Result "1-0"]'), pgn);
  assert.match(pgn, /1\. a7 b6\s+2\. d7 d6\s+3\. g7xb6\s+1-0/);
  assert.equal(await copy(screen, 'Copy PGN'), pgn);
});

browserTest('the picture shows the stones where they stand', async ({ open }) => {
  const game = await open('#position=W../.../.../....../.../.../..B_w_8_8', { colorScheme: 'dark' });
  const screen = await openScreen(game, 'share');
  const centre = (name) =>
    game.point(name).evaluate((point) => {
      const [own, board] = [point, point.closest('svg')].map((element) => element.getBoundingClientRect());
      const side = Math.min(board.width, board.height);
      const along = (start, length) => 0.5 + (own[start] + own[length] / 2 - board[start] - board[length] / 2) / side;
      return [along('x', 'width'), along('y', 'height')];
    });
  const { data, width } = await pixels(game.page, await readFile((await download(button(screen, 'Save picture'))).path));
  assert.equal(width, 1200);
  // The board lies inside a margin of 30 pixels.
  const redAround = async (name) => {
    const [x, y] = (await centre(name)).map((share) => Math.round(30 + share * 1140));
    const across = Array.from({ length: 61 }, (_, step) => data[((y + step - 30) * width + x + step - 30) * 4]);
    return across.reduce((sum, red) => sum + red) / across.length;
  };
  const [white, empty, black] = [await redAround('a7'), await redAround('a1'), await redAround('g1')];
  assert.ok(white > empty + 30 && empty > black + 30, `${white} ${empty} ${black}`);
});
