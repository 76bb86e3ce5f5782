// The zip of scripts/package, unpacked as its publisher would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { after, test } from 'node:test';
import { browserTest, until } from './harness/index.js';
import { waitUntilKept } from './harness/offline.js';
import { openScreen } from './harness/screens.js';
import { TARGET } from './harness/server.js';

const ZIP = `${TARGET}/package/dokuz-tas-site.zip`;
const PATH = 'kulüp/dokuz taş/';
const root = mkdtempSync(`${tmpdir()}/host-`);
mkdirSync(`${root}/${PATH}`, { recursive: true });
execFileSync('unzip', ['-q', ZIP, '-d', `${root}/${PATH}`]);
writeFileSync(`${root}/${PATH}site.json`, '{ "name": "Kulüp" }');
after(() => rmSync(root, { recursive: true }));

async function listen(answer) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Plays a level that needs data, opens a screen and the plain booklet, and plays on once `stop` has ended the host. */
async function visit({ open, allowErrors }, origin, stop) {
  allowErrors(new RegExp(`^another origin: ${origin}/`));
  const site = new URL(PATH, `${origin}/`).href;
  const game = await open(`${site}#white=human&black=5`, { serviceWorkers: 'allow' });
  await game.play('d6');
  await game.waitForTurn('w');
  assert.deepEqual([await game.page.locator('.notices .notice').count(), await game.page.locator('.owner-name').textContent()], [0, 'Kulüp']);
  const booklet = await open(`${site}rules/tr/`, { beside: game, wait: false });
  await booklet.page.getByText('Kulüp').waitFor();
  await booklet.page.close();
  await waitUntilKept(game);
  await stop();
  await game.reload();
  await game.play((await game.position()).startsWith('.') ? 'a7' : 'g1');
  await game.waitForTurn('w');
  await (await openScreen(game, 'rules')).locator('.chapter').first().waitFor();
}

test('it has the page at its top, no pack, and fewer than 1,000 files', () => {
  const files = execFileSync('unzip', ['-Z1', ZIP], { encoding: 'utf8' }).trim().split('\n');
  assert.ok(files.includes('index.html') && files.includes('site.json'));
  assert.deepEqual(files.filter((file) => file.includes('pack/')), []);
  assert.ok(files.length < 1000, `${files.length} files`);
});

browserTest('it works behind Caddy with its default settings', async (session) => {
  const { server, origin } = await listen();
  await once(server.close(), 'close');
  const env = { ...process.env, XDG_DATA_HOME: root, XDG_CONFIG_HOME: root };
  const caddy = spawn('caddy', ['file-server', '--root', root, '--listen', new URL(origin).host], { env, stdio: 'ignore' });
  const ended = once(caddy, 'exit');
  const stop = () => (caddy.kill('SIGKILL'), ended);
  try {
    await until(() => fetch(origin).then(({ headers }) => headers.get('Server') === 'Caddy', () => false));
    await visit(session, origin, stop);
  } finally {
    await stop();
  }
});

browserTest('it works behind a host that compresses nothing and knows only the oldest types', async (session) => {
  const types = { html: 'text/html', css: 'text/css', js: 'application/x-javascript', svg: 'image/svg+xml' };
  const { server, origin } = await listen((request, response) => {
    const file = decodeURIComponent(new URL(request.url, origin).pathname).replace(/\/$/, '/index.html');
    try {
      const body = readFileSync(root + file);
      response.writeHead(200, { 'Content-Type': types[file.split('.').pop()] ?? 'text/plain' }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  const stop = () => server.close().closeAllConnections();
  await visit(session, origin, stop).finally(stop);
});
