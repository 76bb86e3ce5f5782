import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { IS_LONG, browserTest, inEachFont, until } from './harness/index.js';
import { LANGUAGES, printed, scan } from './harness/paper.js';
import { download, openScreen } from './harness/screens.js';

/** The number of pages on A4 and on Letter. */
async function pages({ page }) {
  const counts = [];
  for (const format of ['A4', 'Letter']) counts.push((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length);
  return counts;
}

browserTest('each board prints on one page, with its stones', async ({ open }) => {
  const game = await open('', { colorScheme: 'dark' });
  const paper = await openScreen(game, 'print');
  for (const [name, stones] of [['Three', 3], ['Six', 6], ['Nine', 9], ['Twelve', 12], ['Lasker', 10]]) {
    await paper.getByRole('radio', { name }).check();
    await until(async () => (await paper.locator('.cut-outs circle').count()) === 2 * stones, `the stones of ${name}`);
    assert.deepEqual(await pages(game), [1, 1], name);
  }
});

browserTest('puzzles print six to a page, and their answers on another', async ({ open }) => {
  const game = await open();
  const paper = await openScreen(game, 'print');
  await paper.getByRole('radio', { name: 'Puzzles' }).check();
  await paper.getByRole('textbox').fill('1, 1110-1115, 1116');
  await paper.locator('.paper-answers p', { hasText: /^1116 / }).waitFor();
  assert.deepEqual(await pages(game), [3, 3]);
  assert.match(await paper.locator('.paper-answers p').first().textContent(), /^1 1…\se5-d6 +2\.\sc5-b6 +2…\s\w\d-\w\dx\w\d$/);
  await game.axe();
  await paper.getByRole('textbox').fill('1, 9999');
  await paper.getByRole('alert').getByText('9999').waitFor();
});

browserTest('the booklet prints whole, and a game with its comments and diagrams', async ({ open }) => {
  const game = await open();
  const importing = await openScreen(game, 'import');
  await importing.getByRole('textbox').fill('1. d6 {A <b>crossing} f4 (1... d2 2. b4) 2. d2?! $16 b4 *');
  await importing.getByRole('button', { name: 'Open the game' }).click();
  await importing.waitFor({ state: 'detached' });
  const paper = await openScreen(game, 'print');
  await paper.getByRole('radio', { name: 'This game' }).check();
  assert.match(await paper.locator('.paper-game').textContent(), /A <b>crossing.*\[1… d2 2\. b4 \].*d2\?! ±/);
  assert.deepEqual([await paper.locator('figure').count(), await pages(game)], [3, [1, 1]]);
  await game.axe();
  await paper.getByRole('radio', { name: 'Rules' }).check();
  await paper.locator('.paper-game').waitFor({ state: 'detached' });
  assert.ok((await pages(game)).every((count) => count >= 5));
  assert.ok((await paper.locator('.figure-steps').first().locator('.board:visible').count()) > 1);
});

const OWNER = JSON.stringify({ name: 'Ayşe’nin El Yapımı Oyunları', logo: 'icons/icon-192.png' });

async function openRules(open, link) {
  const game = await open(`${link}&screen=print`);
  await game.page.locator('.choices').getByRole('radio').nth(1).check();
  const choose = async (index, shown) => {
    await game.page.locator('.choices').nth(1).getByRole('radio').nth(index).check();
    await game.page.locator(shown).waitFor();
  };
  return { game, toPage: () => choose(1, '.paper-leaflet'), toCards: () => choose(2, '.paper-cards') };
}

browserTest('the booklet has numbered pages, and breaks no line within a turn', async ({ open }) => {
  const { game } = await openRules(open, '#lang=en');
  const sheets = (await printed(game.page)).text.split('\f').slice(0, -1);
  assert.deepEqual(sheets.map((text) => text.match(/(\d+) ?\/ ?(\d+)\s*$/)?.slice(1).join()), sheets.map((_, index) => `${index + 1},${sheets.length}`));
  const loose = await game.page.locator('.paper').evaluate((paper) => {
    const copy = paper.cloneNode(true);
    for (const whole of copy.querySelectorAll('.unbroken, .figure-steps, button')) whole.remove();
    return [copy.textContent.match(/[a-g]\d-[a-g]\d/g), getComputedStyle(paper.querySelector('.unbroken')).whiteSpace];
  });
  assert.deepEqual(loose, [null, 'nowrap']);
});

browserTest("the page and the cards bear the owner's name, and a code of the bare address", async ({ open, server }) => {
  server.intercept(/site\.json/, () => OWNER);
  const { game, toPage, toCards } = await openRules(open, '?from=chat#moves=d6,f4&game=1a2b3c');
  await toPage();
  const page = await printed(game.page);
  assert.match(page.text, /Ayşe’nin El Yapımı/);
  assert.equal(scan(page.picture()), server.url);
  await game.axe();
  await toCards();
  const cards = await printed(game.page);
  assert.equal(cards.text.match(/Ayşe’nin/g).length, 8);
  assert.equal(scan(cards.picture({ widthMm: 105, heightMm: 74 })), server.url);
  await game.axe();
  await game.reload();
  await game.page.locator('.paper-cards').waitFor();

  const file = await download(game.page.getByRole('button', { name: 'Save QR code' }));
  assert.equal(file.name, 'dokuz-tas-qr.svg');
  const viewer = await game.page.context().newPage();
  await viewer.setContent(await readFile(file.path, 'utf8'));
  assert.equal(scan((await printed(viewer)).picture()), server.url);
});

inEachFont('the rules fit one page, and so do the cards', async ({ open, server }) => {
  server.intercept(/site\.json/, () => OWNER);
  const others = ['twelve', 'three', 'lasker', 'morabaraba', 'russian', 'dooz', 'nerenchi', 'cham-gonu', 'zhi-qi', 'cheng-san-qi', 'da-san-qi'];
  const games = IS_LONG
    ? LANGUAGES.flatMap((language) => ['nine', ...others].map((variant) => [language, variant]))
    : [['ru', 'nine'], ['fr', 'twelve'], ['de', 'da-san-qi']];
  for (const [language, variant] of games) {
    const { game, toPage, toCards } = await openRules(open, `#variant=${variant}&lang=${language}`);
    for (const choose of [toPage, toCards]) {
      await choose();
      assert.deepEqual(await pages(game), [1, 1], `${choose.name} of ${variant} in ${language}`);
    }
    await game.page.context().close();
  }
});
