// The rule booklet as plain HTML.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { assemble } from './harness/assemble.js';
import { DIST, browserTest } from './harness/index.js';
import { waitUntilKept } from './harness/offline.js';
import { LANGUAGES, printed } from './harness/paper.js';

const read = (file, dir = DIST) => readFileSync(`${dir}/${file}`, 'utf8');
const words = (page) => page.locator('.chapter :is(h2, h3, h4, p, li, figcaption)').allTextContents();

browserTest('each language has its page, which needs no script, fits a phone and weighs under 60 kB', async ({ open }) => {
  const { page } = await open('rules/', { javaScriptEnabled: false, viewport: { width: 320, height: 568 }, wait: false });
  const heads = new Set();
  for (const language of LANGUAGES) {
    await page.locator(`a[hreflang=${language}]`).click();
    await page.waitForURL(`**/rules/${language}/`);
    const facts = await page.evaluate(() => {
      const { lang, dir, scrollWidth } = document.documentElement;
      return [lang, dir, scrollWidth, document.querySelectorAll('.chapter').length, document.querySelectorAll('link[hreflang]').length];
    });
    assert.deepEqual(facts, [language, ['ar', 'fa'].includes(language) ? 'rtl' : 'ltr', 320, 12, LANGUAGES.length + 1]);
    heads.add(await page.title()).add(await page.getAttribute('meta[name=description]', 'content'));
    const files = [`rules/${language}/index.html`, 'rules/rules.css', 'rules/rules.js', 'icons/icon.svg'];
    assert.ok(files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0) < 60_000);
  }
  assert.equal(heads.size, 2 * LANGUAGES.length);
});

browserTest("it has the words of the game's own booklet, is no page of the offline copy, and leads to the game", async ({ open }) => {
  const game = await open('#screen=rules&lang=tr', { serviceWorkers: 'allow' });
  await waitUntilKept(game);
  const plain = await open('rules/tr/', { beside: game, wait: false });
  assert.ok(await plain.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  assert.ok((await words(game.page)).length > 100);
  assert.deepEqual(await words(plain.page), await words(game.page));
  await plain.axe();
  assert.match((await printed(plain.page)).text, /2 ?\/ ?\d+\s*\f/);
  await plain.page.getByRole('link', { name: 'Oyna', exact: true }).first().click();
  await plain.board.waitFor();
  assert.equal(await plain.page.getAttribute('html', 'lang'), 'tr');
});

test('SITE_URL gives canonical addresses and a sitemap, and a faulty one is refused', (t) => {
  const folder = mkdtempSync(`${tmpdir()}/site-`);
  t.after(() => rmSync(folder, { recursive: true }));
  const { dir } = assemble(`${folder}/sound`, { env: { SITE_URL: 'https://example.org/a&b' } });
  const site = 'https://example.org/a&amp;b/';
  const paths = ['', 'rules/', ...LANGUAGES.map((language) => `rules/${language}/`)];
  assert.deepEqual([...read('sitemap.xml', dir).matchAll(/<loc>(.*?)</g)].map(([, url]) => url).sort(), paths.map((path) => site + path).sort());
  for (const path of paths) assert.ok(read(`${path}index.html`, dir).includes(`<link rel="canonical" href="${site}${path}">`), path);
  assert.ok(read('rules/de/index.html', dir).includes(`hreflang="tr" href="${site}rules/tr/"`));
  assert.throws(() => assemble(`${folder}/faulty`, { env: { SITE_URL: 'example.org' } }), /SITE_URL is 'example.org'/);
});
