// site.json, as its owner writes it.
import assert from 'node:assert/strict';
import { PHONE, browserTest, until } from './harness/index.js';
import { waitUntilKept } from './harness/offline.js';
import { hold } from './harness/page.js';
import { openScreen } from './harness/screens.js';

const NAME = '<img src=x onerror=alert(1)> Ayşe & Oğulları El Yapımı Oyunlar ve Oyuncaklar';
const SOUND = { name: NAME, link: 'https://example.org/shop?a=1&b=2', logo: 'icons/icon-192.png', language: 'tr' };

function publish(server) {
  const site = { file: JSON.stringify(SOUND) };
  server.intercept(/site\.json/, () => site.file);
  return site;
}

async function assertShown(owner, name = NAME) {
  assert.deepEqual([await owner.textContent(), await owner.getAttribute('href')], [name, SOUND.link]);
  await until(() => owner.locator('img').evaluate((logo) => logo.naturalWidth === 192));
}

browserTest('the owner is named as text on the board, in the menu and in the plain booklet', async ({ open, server }) => {
  // As Notepad saves it.
  publish(server).file = `\ufeff${JSON.stringify(SOUND, null, 2).replaceAll('\n', '\r\n')}`;
  const game = await open('', { viewport: { width: 320, height: 568 } });
  assert.equal(await game.page.locator('.masthead .owner-name').textContent(), NAME);
  assert.equal(await game.page.evaluate(() => document.documentElement.scrollWidth), 320);
  await assertShown((await openScreen(game, 'menu')).locator('.owner'));
  await game.axe();
  const booklet = await open('rules/en/', { viewport: PHONE, wait: false });
  await assertShown(booklet.page.locator('.owner'));
  await booklet.axe();
});

browserTest("the first language gives way to a link and to the visitor's choice", async ({ open, server }) => {
  publish(server);
  const language = ({ page }) => page.getAttribute('html', 'lang');
  assert.equal(await language(await open('#lang=de')), 'de');
  const game = await open();
  assert.equal(await language(game), 'tr');
  await game.page.getByRole('button', { name: 'English' }).click();
  await until(async () => (await language(game)) === 'en');
  await game.reload();
  assert.equal(await language(game), 'en');
});

browserTest('a faulty file leaves a playable page, and the console names the fault', async ({ open, server, allowErrors }) => {
  allowErrors(/site\.json: /, /404.*\?logo/);
  const site = publish(server);
  const named = (values) => JSON.stringify({ name: 'Ayşe', ...values });
  for (const [file, fault, name = ''] of [
    ['{ "name": "Ayşe", }', /JSON at position 18/],
    ['{ “name”: “Ayşe” }', /JSON at position 2/],
    ['[]', /must begin with \{/],
    [Buffer.from('{ "name": "Müller" }', 'latin1'), /UTF-8/],
    [Buffer.from('\ufeff{ "name": "Ayşe" }', 'utf16le'), /UTF-8/],
    ['{ "name": 5 }', /"name" must be a text/],
    [named({ link: 'javascript:alert(1)//https://example.org' }), /"link" must be an address/, 'Ayşe'],
    [named({ link: 'www.example.org' }), /"link" must be an address/, 'Ayşe'],
    [named({ logo: 'https://example.org/logo.png' }), /"logo" must be the name of a file/, 'Ayşe'],
    [named({ logo: 'missing.png' }), /"logo" is missing/, 'Ayşe'],
    [named({ language: 'Türkçe' }), /"language" must be one of .*tr/, 'Ayşe'],
    [named({ nmae: 'Ali' }), /unknown key "nmae"/, 'Ayşe'],
  ]) {
    site.file = file;
    const listen = () => (console.error = (message) => (window.said = message));
    const game = await open('#white=human&black=human', { init: listen });
    await game.play('d6');
    const menu = await openScreen(game, 'menu');
    assert.match(await until(() => game.page.evaluate(() => window.said)), fault);
    assert.deepEqual([(await menu.locator('.owner').allTextContents()).join(), await menu.locator('[href]:is(a), img:visible').count()], [name, 0]);
    await game.page.context().close();
  }
});

browserTest('a file that never comes holds no game up', async ({ open, server }) => {
  hold(server, /site\.json/);
  await (await open('#white=human&black=human')).play('d6');
});

browserTest('an edit reaches a visitor with the offline copy, and stays with them offline', async ({ open, server }) => {
  const site = publish(server);
  const game = await open('', { serviceWorkers: 'allow' });
  await waitUntilKept(game);
  site.file = JSON.stringify({ ...SOUND, name: 'Yeni Ad' });
  // On a busy machine the copy may be quicker than the host, and the edit then shows a visit later.
  await until(async () => {
    await game.reload();
    return (await game.page.locator('.owner-name').textContent()) === 'Yeni Ad';
  });
  await server.stop();
  await game.reload();
  await assertShown((await openScreen(game, 'menu')).locator('.owner'), 'Yeni Ad');
});
