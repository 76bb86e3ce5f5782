import assert from 'node:assert/strict';
import { DESKTOP, PHONE, PHONE_SIDEWAYS, TABLET, browserTest, until } from './harness/index.js';
import { hold, neverIdle } from './harness/page.js';
import { closeScreen, isOnTop, openScreen } from './harness/screens.js';

async function assertBilingualNotice(notice, turkish, english) {
  assert.match(await notice.locator('p [lang=tr]').innerText(), turkish);
  assert.match(await notice.locator('p [lang=en]').innerText(), english);
  assert.ok(await notice.isVisible());
}

browserTest('without JavaScript the page says what it needs', async ({ open }) => {
  const { page } = await open('', { javaScriptEnabled: false, wait: false });
  await assertBilingualNotice(page.locator('noscript main'), /JavaScript/, /JavaScript/);
});

for (const [state, init] of [
  ['missing', () => delete window.WebAssembly],
  ['too old', () => (WebAssembly.validate = () => false)],
]) {
  browserTest(`with WebAssembly ${state} the page says what it needs`, async ({ open }) => {
    const game = await open('', { init, wait: false });
    await assertBilingualNotice(game.page.getByRole('alert'), /WebAssembly/, /WebAssembly/);
    await game.axe();
  });
}

for (const [lack, init] of [
  ['color-mix()', () => (CSS.supports = (condition) => !condition.includes('color-mix'))],
  [':has()', () => (CSS.supports = (condition) => !condition.includes(':has'))],
  ['ranges in media queries', () => (window.matchMedia = (query) => ({ matches: !query.includes('>') }))],
]) {
  browserTest(`a browser without ${lack} is told that it is too old, and may try anyway`, async ({ open }) => {
    const game = await open('#moves=a7', { init, wait: false });
    const notice = game.page.getByRole('alert');
    await assertBilingualNotice(notice, /çok eski.*Safari 16\.4/, /too old.*Safari 16\.4/);
    await game.axe();
    await notice.getByRole('button').click();
    await game.play('d6');
  });
}

browserTest('an old browser that cannot compile the game is not told to check its connection', async ({ open, server, allowErrors }) => {
  allowErrors(/WebAssembly/);
  server.intercept(/app_bg\.wasm/, (body) => body.fill(0xff, 8));
  const { page } = await open('', { init: () => (CSS.supports = () => false), wait: false });
  await Promise.all([page.waitForEvent('console', (message) => message.type() === 'error'), page.getByRole('button').click()]);
  await assertBilingualNotice(page.getByRole('alert'), /çok eski/, /too old/);
});

for (const [fault, file, reply] of [
  ['a missing wasm file', /app_bg\.wasm/, () => 404],
  ['a truncated wasm file', /app_bg\.wasm/, (body) => body.subarray(0, 1000)],
  ['a missing script', /app\.js/, () => 500],
]) {
  browserTest(`${fault} gets a message, and a retry opens the link`, async ({ open, server, allowErrors }) => {
    allowErrors(/404|500|WebAssembly|dynamically imported/);
    const repair = server.intercept(file, reply);
    const game = await open('#moves=a7', { wait: false });
    const notice = game.page.getByRole('alert');
    await assertBilingualNotice(notice, /yüklenemedi/, /could not be loaded/);
    await game.axe();
    repair();
    await notice.getByRole('button').click();
    await game.waitForPosition('W../.../.../....../.../.../... b 8 9');
  });
}

browserTest('a missing style sheet gets a message in place of a shapeless board', async ({ open, server, allowErrors }) => {
  allowErrors(/404|full\.css did not load/);
  server.intercept(/full\.css/, () => 404);
  const game = await open('#embed=1', { wait: false });
  await assertBilingualNotice(game.page.getByRole('alert'), /yüklenemedi/, /could not be loaded/);
  assert.equal(await game.board.count(), 0);
});

browserTest('the empty board is painted before any other file has come, and the game does not move it', async ({ open, server }) => {
  const release = hold(server, /^(?!index\.html)/);
  const visits = [];
  for (const [viewport, locale] of [[PHONE, 'tr'], [DESKTOP, 'en'], [PHONE_SIDEWAYS, 'ar'], [TABLET, 'ru'], [{ width: 360, height: 560 }, 'en']]) {
    const game = await open('', { viewport, locale, wait: false, waitUntil: 'domcontentloaded' });
    const drawn = () => game.page.locator('.board .board-knots').boundingBox();
    visits.push({ game, drawn, before: await drawn() });
  }
  await visits[0].game.axe();
  release();
  for (const { game, drawn, before } of visits) {
    await game.board.waitFor();
    assert.ok(before.width > 200);
    const after = await drawn();
    assert.ok(Object.keys(before).every((key) => Math.abs(after[key] - before[key]) < 1), JSON.stringify([before, after]));
  }
});

browserTest('a frame says that it is loading, until its board has come', async ({ open, server }) => {
  const release = hold(server, /full_bg\.wasm/);
  const game = await open('#embed=1&lang=en', { viewport: { width: 300, height: 400 }, wait: false });
  const loading = game.page.locator('p').getByText('Loading');
  const box = await loading.boundingBox();
  assert.ok(box && box.y > 0 && box.y + box.height < 400, JSON.stringify(box));
  release();
  await game.board.waitFor();
  assert.equal(await loading.isVisible(), false);
});

browserTest('the empty board has the chosen theme already', async ({ open, server }) => {
  hold(server, /app_bg\.wasm/);
  const { page } = await open('', { wait: false, init: () => localStorage.setItem('dokuz-tas:settings', 'v=1&lang=en&theme=dark') });
  assert.equal(await page.getAttribute('html', 'data-theme'), 'dark');
});

browserTest('a crash is not left as a frozen board', async ({ open, allowErrors }) => {
  allowErrors(/out of bounds/);
  const game = await open('#moves=a7');
  await openScreen(game, 'settings');
  await game.page.evaluate(() => reportError(new WebAssembly.RuntimeError('memory access out of bounds')));
  const notice = game.page.locator('#boot-crashed');
  await assertBilingualNotice(notice, /hata oldu, oyun durdu/, /unexpected error/);
  await notice.getByText('memory access out of bounds').waitFor();
  await Promise.all([game.page.waitForEvent('load'), notice.getByRole('button').click()]);
  await isOnTop(game, 'settings');
  await closeScreen(game.page.getByRole('dialog'));
  await game.play('d6');
});

/** In the page: Yew panics when the browser refuses it an attribute. */
function refuseNextAttribute() {
  const { setAttribute } = Element.prototype;
  Element.prototype.setAttribute = () => {
    Element.prototype.setAttribute = setAttribute;
    throw new Error('<b>refused</b>');
  };
}

for (const program of ['small', 'full']) {
  browserTest(`a panic of the ${program} program shows its cause and its place, as text`, async ({ open, allowErrors }) => {
    allowErrors(/panicked|unreachable/);
    const game = await open('#moves=a7', { init: neverIdle });
    if (program === 'full') await closeScreen(await openScreen(game, 'rules'));
    await game.page.evaluate(refuseNextAttribute);
    await game.page.locator('[data-screen=menu]').click();
    await game.page.locator('#boot-crashed').getByText(/panicked at .*\.rs:\d+.*<b>refused<\/b>/s).waitFor();
    await game.axe();
  });
}

/** Does what Chrome's translator does: puts its own nodes in place of all text that allows it. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  const allowed = texts.filter((text) => text.parentElement.translate && text.data.trim());
  for (const text of allowed) text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  return allowed.length;
}

browserTest("a browser's translator is kept off every text, so that none freezes", async ({ open }) => {
  const game = await open('#moves=a7&white=human&black=human');
  const changesStatus = async (turn) => {
    const status = () => game.page.locator('.status-words').textContent();
    const before = await status();
    await game.play(turn);
    return (await status()) !== before;
  };
  const booklet = await openScreen(game, 'rules');
  assert.equal(await game.page.evaluate(translate), 0);
  await closeScreen(booklet);
  assert.equal(await changesStatus('d6'), true);

  // Without the attribute, this translator does freeze the page.
  await game.page.evaluate(() => document.documentElement.removeAttribute('translate'));
  await game.page.evaluate(translate);
  assert.equal(await changesStatus('f4'), false);
});

browserTest('the content security policy stops inline scripts and styles', async ({ open, allowErrors }) => {
  allowErrors(/CSP violation|Content Security Policy/);
  const { page } = await open();
  await page.evaluate(() => {
    window.blocked = [];
    addEventListener('securitypolicyviolation', (event) => window.blocked.push(event.effectiveDirective));
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    document.body.setAttribute('style', 'display: none');
  });
  await until(() => page.evaluate(() => window.blocked.length === 2));
  assert.deepEqual((await page.evaluate(() => window.blocked)).sort(), ['script-src-elem', 'style-src-attr']);
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

browserTest('link previews get a title, a description and pictures that exist', async ({ open, server }) => {
  // Crawlers run no scripts.
  const { page } = await open('', { javaScriptEnabled: false, wait: false });
  assert.match(await page.title(), /Dokuz Taş.*Nine Men's Morris/);
  for (const selector of ['[name=description]', '[property="og:title"]', '[property="og:description"]']) {
    assert.ok((await page.getAttribute(`meta${selector}`, 'content')).length > 20, selector);
  }
  const preview = await page.getAttribute('meta[property="og:image"]', 'content');
  const pictures = [
    preview.slice(preview.indexOf('icons/')),
    await page.getAttribute('link[rel=icon]', 'href'),
    await page.getAttribute('link[rel=apple-touch-icon]', 'href'),
  ];
  for (const picture of pictures) assert.equal((await fetch(server.url + picture)).status, 200, picture);
});

browserTest('a browser without light-dark() gets both themes', async ({ open, server }) => {
  const colours = async (colorScheme) =>
    (await open('#moves=d6', { colorScheme })).page.evaluate(() =>
      [...document.querySelectorAll('body, button, svg *')].map((element) => {
        const { color, backgroundColor, fill, stroke } = getComputedStyle(element);
        return [element.className.baseVal ?? element.className, color, backgroundColor, fill, stroke].join();
      }),
    );
  const [light, dark] = [await colours('light'), await colours('dark')];
  assert.notDeepEqual(dark, light);
  // The policy names the page's own styles by their hash, so it has to go for them to be changed.
  server.intercept(/\.(css|html)$/, (body) => body.toString().replaceAll('light-dark(', 'unknown(').replace('Content-Security-Policy', ''));
  assert.deepEqual([await colours('light'), await colours('dark')], [light, dark]);
});
