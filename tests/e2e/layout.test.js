// Nothing that a player needs is covered, cut or off the screen.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { assertInReach, assertInSight, setSafeAreas } from './harness/geometry.js';
import { RECORDED, fillHistory, stored } from './harness/history.js';
import { DESKTOP, FONTS, IS_LONG, PHONE, PHONE_SIDEWAYS, ROOT, browserTest, inEachFont, until } from './harness/index.js';
import { openScreen } from './harness/screens.js';
import { tour } from './harness/tour.js';

const SMALL = { width: 320, height: 568 };
const NOTCHED = { width: 375, height: 812, insets: { top: 50, bottom: 34 } };
const NOTCHED_SIDEWAYS = { width: 812, height: 375, insets: { left: 50, right: 50, bottom: 21 } };
const WINDOWS = [SMALL, PHONE, NOTCHED, PHONE_SIDEWAYS, NOTCHED_SIDEWAYS, { width: 899, height: 599 }, DESKTOP];
const PHONES = [SMALL, PHONE, NOTCHED, PHONE_SIDEWAYS];

const TABLE = ['.masthead button', '.title h1', '.player-name', '.cloth [data-point]', '.tool:not([aria-expanded])'];
const STATUS = ['.status-words', '.status-answers button'];
const LONG_NAME = 'Şehnaz Gülümser Karaosmanoğlu-Yılmazer ve torunları, Eskişehir'.slice(0, 60);

async function inEach(game, windows, check) {
  for (const { insets, ...viewport } of windows) {
    await game.page.setViewportSize(viewport);
    await setSafeAreas(game, insets);
    await check(viewport);
  }
}

/** A script that stores a paused game of a match with clocks, as the one on the board. */
function matchWithClocks(players) {
  const game = `v=1&variant=nine&moves=d6,f4&${players}&game=a1&at=1&paused=1&match=7,9,4,4&clock=600,0,600000,600000&turns=2`;
  return `localStorage['dokuz-tas:game:a1'] = ${JSON.stringify(game)}; localStorage['dokuz-tas:current'] = 'v=1&game=a1'`;
}

/** Damaged settings, a full store and a broken link each bring a notice. */
async function withThreeNotices(open, lang) {
  const init = () => {
    localStorage.setItem('dokuz-tas:settings', 'damaged');
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  };
  const game = await open(`#moves=d6,f4&offer=black&lang=${lang}`, { init });
  await game.page.evaluate((lang) => (location.hash = `moves=d6,f4,d6&lang=${lang}`), lang);
  await until(async () => (await game.page.locator('.notices .notice').count()) === 3);
  return game;
}

/** In the page: fills the status up to two warnings and three buttons. */
function crowdStatus([warnings, label]) {
  const add = (parent, tag, properties) => document.querySelector(parent).append(Object.assign(document.createElement(tag), properties));
  for (const textContent of warnings) add('.status-words', 'em', { textContent });
  add('.status-answers', 'button', { className: 'button', textContent: label });
}

/** In the page: the short names that take more lines than they have words. */
function splitNames() {
  const isSplit = (name) => {
    const range = new Range();
    range.selectNodeContents(name);
    return range.getClientRects().length > name.textContent.split(' ').length;
  };
  return [...document.querySelectorAll('.player-name:not(.long) b')].filter(isSplit).map((name) => name.textContent);
}

const CROWD = {
  en: [['Draw in 10 turns unless a stone is captured.', 'Black has three stones and can fly.'], 'Send the link'],
  tr: [['Taş alınmazsa oyun 10 hamle sonra berabere biter.', 'Siyah üç taşa düştü, uçabilir.'], 'Bağlantıyı gönder'],
};

for (const [index, lang] of ['tr', 'en'].entries()) {
  // Each test meets both languages and both fonts, and in the long run each with each.
  const layoutTest = (name, body) => inEachFont(name, body, IS_LONG ? FONTS : [FONTS[index % FONTS.length]]);

  layoutTest(`an open move list leaves the status and its buttons in sight: ${lang}`, async ({ open }) => {
    const game = await open(`#moves=d6,f4,d2,b4&offer=black&lang=${lang}`, { viewport: PHONE });
    await game.page.locator('.tool[aria-expanded=false]').click();
    await game.page.locator('.moves-open').waitFor();
    const needed = [...TABLE, ...STATUS, '.moves form :is(button, input)', '.moves [aria-current]'];
    await assertInSight(game, needed, 'a draw offer');
    await game.page.evaluate(crowdStatus, CROWD[lang]);
    await inEach(game, WINDOWS, () => assertInSight(game, needed.slice(0, -1), 'a crowded status'));
  });

  layoutTest(`three notices push nothing off and cover nothing: ${lang}`, async ({ open }) => {
    const game = await withThreeNotices(open, lang);
    await inEach(game, WINDOWS, async () => {
      await game.page.locator('.notices').evaluate((notices) => notices.scrollTo(0, 0));
      await assertInSight(game, [...TABLE, ...STATUS, '.notices .notice:last-child button'], 'three notices');
      await assertInReach(game, ['.notices button'], 'their buttons');
      assert.ok((await game.point('d6').boundingBox()).width >= 24, 'the points are too small to tap');
    });
    await game.page.setViewportSize(SMALL);
    await game.page.locator('.tool[aria-expanded=false]').click();
    await game.page.locator('.moves-open').waitFor();
    await inEach(game, WINDOWS, () => assertInSight(game, [...TABLE, ...STATUS, '.moves input'], 'notices and the move list'));
  });

  layoutTest(`names are whole beside the score and the clock: ${lang}`, async ({ open }) => {
    const name = encodeURIComponent(LONG_NAME);
    for (const players of ['white=unbeatable&black=max', `white=human&black=human&white-name=${name}&black-name=${'W'.repeat(30)}`]) {
      const game = await open('', { locale: lang, init: matchWithClocks(players) });
      await inEach(game, WINDOWS, async ({ width }) => {
        await assertInSight(game, [...TABLE, ...STATUS, '.score', '.pouch', '.clock'], players);
        assert.deepEqual(await game.page.evaluate(splitNames), [], `at ${width} px`);
      });
    }
  });

  layoutTest(`every control of every screen is in reach, clear of any notch: ${lang}`, async ({ open }) => {
    const game = await open(`#moves=a7,b6,d7,d6,g7xb6&lang=${lang}`);
    await fillHistory(game, RECORDED.slice(0, 3).map((played, index) => stored(index + 1, played)));
    await tour(game, async (name, screen) => {
      // Between them, the two languages take each screen through every window.
      const windows = WINDOWS.filter((window, place) => IS_LONG || window === SMALL || (place + name.length) % 2 === index);
      await inEach(game, windows, async () => {
        await assertInReach(game, ['dialog[open]:last-of-type :is(h2, .button, select, input:not(.visually-hidden), [data-point])'], name);
        assert.ok(await screen.evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth), `${name} scrolls sideways`);
      });
    });
  });

  layoutTest(`a phone shows the puzzle, its task and the choice of puzzles together: ${lang}`, async ({ open }) => {
    const game = await open(`#puzzle=1&lang=${lang}`);
    const [board, picker] = ['[data-puzzle] [data-point]', '.coach-levels button'];
    await game.page.locator('.coach-library summary').click();
    await inEach(game, PHONES, async () => {
      await game.page.locator('dialog[open]').evaluate((dialog) => dialog.scrollTo(0, 0));
      await assertInSight(game, [board, '.coach-verdict', '.coach-actions button', '.coach-library summary'], 'a puzzle');
      await game.page.locator('.coach-number input').evaluate((field) => field.scrollIntoView({ block: 'end' }));
      await assertInSight(game, [board, picker, '.coach-library input'], 'the whole picker');
    });
  });

  layoutTest(`no message covers Delete in the history: ${lang}`, async ({ open }) => {
    const game = await open(`#lang=${lang}`, { viewport: SMALL });
    await fillHistory(game, RECORDED.slice(0, 8).map((played, index) => stored(index + 1, played)));
    const rows = (await openScreen(game, 'history')).locator('.history-game');
    for (let left = 8; left > 4; left -= 1) {
      const bin = rows.nth(3).locator('.square');
      await bin.evaluate((bin) => bin.scrollIntoView({ block: 'end' }));
      await bin.press('Enter');
      await game.page.locator('.history-question :focus').waitFor();
      await assertInSight(game, ['.history-question button'], `${left} games`);
      await rows.locator('.danger').click();
      await until(async () => (await rows.count()) === left - 1);
    }
  });
}

inEachFont('words that fit the status do not scroll, which would make it a Tab stop', async ({ open }, font) => {
  const game = await open('#moves=d6');
  const devTools = await game.page.context().newCDPSession(game.page);
  const { root } = await devTools.send('DOM.getDocument');
  await devTools.send('CSS.enable');
  for (const selector of ['.status-words strong', '.status-detail']) {
    const { nodeId } = await devTools.send('DOM.querySelector', { nodeId: root.nodeId, selector });
    const { fonts } = await devTools.send('CSS.getPlatformFontsForNode', { nodeId });
    assert.ok(FONTS.length === 1 || fonts[0].familyName.startsWith(font), `${selector} is in ${fonts[0].familyName}`);
  }
  await inEach(game, WINDOWS, async ({ width }) => {
    assert.equal(await game.page.locator('.status-words').evaluate((words) => words.scrollHeight - words.clientHeight), 0, `at ${width} px`);
  });
});

inEachFont('the board stays put from turn to turn', async ({ open }) => {
  for (const viewport of [SMALL, PHONE]) {
    const game = await open('#variant=nine&lang=tr', { viewport });
    const first = await game.board.boundingBox();
    for (const point of ['a7', 'b6', 'd7', 'd6', 'g7', 'a7', 'b6']) {
      await game.click(point);
      await game.settle();
      assert.deepEqual(await game.board.boundingBox(), first, point);
    }
  }
});

inEachFont('a pale stone shows the point under the pointer, and the one that has the focus', async ({ open }) => {
  const game = await open('#moves=d6');
  const ghosts = () =>
    game.board.locator('.ghost').evaluateAll((all) => `${all.filter((ghost) => getComputedStyle(ghost).opacity > 0).map((ghost) => ghost.parentNode.dataset.point)}`);
  await game.point('f4').hover();
  await until(async () => (await ghosts()) === 'f4');
  await game.point('a7').press('ArrowDown');
  await until(async () => (await ghosts()) === 'a4,f4');
});

inEachFont('a sheet closes on its backdrop, and a screen not on its safe area', async ({ open }) => {
  const game = await open('#moves=d6');
  await inEach(game, [NOTCHED], async () => {
    const booklet = await openScreen(game, 'rules');
    await game.page.mouse.click(100, 10);
    await booklet.getByRole('button', { name: 'Learn by playing' }).click();
    await until(async () => (await game.page.locator('dialog[open]').count()) === 2);
  });
  const other = await open('#moves=d6');
  const menu = await openScreen(other, 'menu');
  await other.page.mouse.click(10, 10);
  await menu.waitFor({ state: 'detached' });
});

inEachFont('from right to left the page is mirrored, but not the board or the moves', async ({ open }) => {
  const game = await open('#moves=d6,f4');
  await game.page.evaluate(() => (document.dir = 'rtl'));
  const x = async (selector) => (await game.page.locator(selector).first().boundingBox()).x;
  assert.ok((await x('.status')) < (await x('.cloth')));
  assert.ok((await x('.near .pouch')) < (await x('.near .player-name')));
  assert.ok((await x('[data-point=a1]')) < (await x('[data-point=g1]')));
  assert.ok((await x('.moves .by-white')) < (await x('.moves .by-black')));
  await inEach(game, WINDOWS, () => assertInSight(game, [...TABLE, '.status-words'], 'right to left'));

  const sheets = readdirSync(`${ROOT}/static/css`, { recursive: true }).filter((file) => file.endsWith('.css'));
  const physical = /(?:[\s{]|(?:margin|padding|border)-)(?:left|right):|(?:text-align|float): (?:left|right)/;
  assert.deepEqual(sheets.filter((file) => physical.test(readFileSync(`${ROOT}/static/css/${file}`, 'utf8'))), []);
});

browserTest('no button covers the task of a lesson on a small phone', async ({ open }) => {
  for (const [lang, viewport] of [['ru', { width: 360, height: 640 }], ['tr', { width: 375, height: 553 }]]) {
    const game = await open('', { viewport });
    for (const lesson of [1, 5, 9, 12]) {
      await game.page.evaluate((hash) => (location.hash = hash), `lesson=${lesson}&lang=${lang}`);
      await game.page.locator(`html[lang=${lang}] .lesson`).waitFor();
      await assertInSight(game, ['.lesson [role=status]', '.lesson-buttons .button', '.course [data-point]'], `lesson ${lesson} in ${lang}`);
    }
  }
});
