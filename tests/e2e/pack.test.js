// A site with two small packs, of the smallest endings of Nine with and without flying. The tables
// have those too, so they are withheld, and every exact value must come from a pack.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, test } from 'node:test';
import { assemble } from './harness/assemble.js';
import { browserTest, until } from './harness/index.js';
import { waitUntilKept } from './harness/offline.js';
import { press } from './harness/page.js';
import { closeScreen, openScreen } from './harness/screens.js';
import { TARGET } from './harness/server.js';
import { startWorker } from './harness/worker.js';

const scratch = mkdtempSync(`${tmpdir()}/dokuz-tas-`);
after(() => rmSync(scratch, { recursive: true }));

const morris = (words, input) => execFileSync(`${TARGET}/debug/morris`, words, { input, encoding: 'utf8', stdio: 'pipe' });
const PACK = `${scratch}/pack`;
morris(['solve', '--max-stones', '4', '--check', '10', '--solution', `${scratch}/solution`]);
morris(['pack', '--solution', `${scratch}/solution`, '--out', PACK]);
const NO_FLYING = `${PACK}/nine-noflying`;
morris(['solve', '--variant', 'nine-noflying', '--max-stones', '3', '--check', '10', '--solution', `${scratch}/other`]);
morris(['pack', '--solution', `${scratch}/other`, '--out', NO_FLYING]);
const SITE = assemble(`${scratch}/site`, { pack: PACK });

/** Four against four, and drawn: no search proves that. */
const DRAWN = 'W../.B./W../B..W.B/.../.W./..B w 0 0';
/** Three against three without flying, and a long win. */
const SLIDING = '.../W.W/.../.B...B/.../.WB/... w 0 0';
const link = (position) => `#position=${position.replaceAll(' ', '_')}`;
const BLOCK = /^data\/pack\/\d/;
const SAVES_DATA = (body) => `Object.defineProperty(navigator, 'connection', { value: { saveData: true } });${body}`;
const WITH_PACK = /the solution \(1 MB more\)/;

function publish({ server, allowErrors }) {
  server.dir = SITE.dir;
  server.intercept(/^data\/tables/, () => 404);
  allowErrors(/404/);
}

const packRequests = ({ requests }) => requests.filter(({ file }) => file.startsWith('data/pack'));
const verdict = (dialog, text) => dialog.locator('.coach-verdict', { hasText: text }).waitFor();

async function assertExact(game) {
  const dialog = await openScreen(game, 'analysis');
  await verdict(dialog, 'A draw with best play Exact');
  await until(async () => (await dialog.locator('.board .badge').count()) === (await dialog.locator('.board .badge.exact').count()));
  return dialog;
}

test('a pack may bring a policy of as many files as that of Twelve', () => {
  const policy = `${scratch}/large/twelve/unbeatable/twelve`;
  mkdirSync(policy, { recursive: true });
  writeFileSync(`${scratch}/large/twelve/root.bin`, '');
  for (let piece = 1000; piece < 2150; piece += 1) writeFileSync(`${policy}/${piece}.bin`, `${piece}`);
  const { dir } = assemble(`${scratch}/large-site`, { pack: `${scratch}/large` });
  const { data } = JSON.parse(/JSON\.parse\('(.*)'\)/.exec(readFileSync(`${dir}/service-worker.js`, 'utf8'))[1]);
  assert.equal(Object.keys(data).filter((path) => path.startsWith('data/unbeatable/twelve/')).length, 1150);
});

browserTest('a site without a pack asks for none and offers none', async ({ open, server }) => {
  const game = await open(link(DRAWN), { serviceWorkers: 'allow' });
  await closeScreen(await assertExact(game));
  await openScreen(game, 'settings');
  await game.page.getByRole('button', { name: 'Download all for offline play' }).waitFor();
  assert.equal(await game.page.getByRole('button', { name: /the solution/ }).count(), 0);
  assert.deepEqual(packRequests(server), []);
});

browserTest('analysis is exact from the pack, and still so offline', async (session) => {
  publish(session);
  const game = await session.open(link(DRAWN), { serviceWorkers: 'allow' });
  await waitUntilKept(game);
  await assertExact(game);
  await session.server.stop();
  session.allowErrors(/ERR_FAILED/);
  await assertExact(await session.open(link(DRAWN), { beside: game }));
});

browserTest('Full strength plays a drawn ending from the pack and keeps the draw', async (session) => {
  publish(session);
  const game = await session.open(`${link(DRAWN)}&white=max&black=1`);
  const seen = new Set();
  await until(async () => seen.add(await game.position()).size > 6 || (await game.page.locator('dialog[open]').count()) > 0);
  const ofBlack = [...seen].filter((position) => position.includes(' b '));
  assert.ok(ofBlack.length > 0 && packRequests(session.server).length > 1);
  assert.doesNotMatch(morris(['probe'], ofBlack.join('\n')), /win|unknown/);
});

for (const [fault, reply] of [['missing', () => 404], ['cut', (body) => body.subarray(0, -1)]]) {
  browserTest(`with its blocks ${fault}, the value is an estimate and the page says why`, async (session) => {
    publish(session);
    session.server.intercept(BLOCK, reply);
    const dialog = await openScreen(await session.open(link(DRAWN)), 'analysis');
    await dialog.getByText('more estimates than usual').waitFor();
    await verdict(dialog, 'Estimate');
  });
}

browserTest('one who saves data is sent nothing of the pack', async (session) => {
  session.server.dir = SITE.dir;
  // A worker has a navigator of its own, which only its script can change.
  session.server.intercept(/worker-loader/, SAVES_DATA);
  await assertExact(await session.open(link(DRAWN)));
  assert.deepEqual(packRequests(session.server), []);
});

browserTest('the settings download all of the pack, and say so only when every block is whole', async (session) => {
  session.server.dir = SITE.dir;
  const mend = session.server.intercept(/^data\/pack\/2\./, (body) => body.subarray(1));
  const game = await session.open(link(DRAWN), { serviceWorkers: 'allow' });
  await openScreen(game, 'settings');
  await press(game, WITH_PACK);
  await game.page.getByText('The download did not finish').waitFor();
  mend();
  await press(game, WITH_PACK);
  await game.page.getByText('the exact value of every position, is ready offline').waitFor();
  await session.server.stop();
  const names = readdirSync(PACK).filter((name) => name.endsWith('.bin'));
  const kept = (names) => Promise.all(names.map((name) => fetch(`data/pack/${name}`).then(({ ok }) => ok)));
  assert.deepEqual(await game.page.evaluate(kept, names), names.map(() => true));
});

browserTest('without flying, Unbeatable is offered only with the pack, and plays from that even for one who saves data', async (session) => {
  const offers = async (variant) => {
    const dialog = await openScreen(await session.open(`#variant=${variant}`), 'opponents');
    await dialog.getByText('Full strength').waitFor();
    return dialog.getByText('Unbeatable').count();
  };
  assert.equal(await offers('nine-noflying'), 0);
  publish(session);
  assert.deepEqual([await offers('nine-noflying'), await offers('twelve')], [1, 0]);
  session.server.intercept(/worker-loader/, SAVES_DATA);
  const game = await session.open(`${link(SLIDING)}&variant=nine-noflying&white=unbeatable`, { serviceWorkers: 'allow' });
  await until(async () => (await game.position()).includes(' b '));
  assert.match(morris(['probe', '--variant', 'nine-noflying'], await game.position()), /^loss/);
  await game.page.getByText('Unbeatable', { exact: true }).first().waitFor();
  assert.equal(await game.page.getByText('guarantee is off').count(), 0);
});

browserTest('each game has its own download of a whole pack, without which Unbeatable is not called ready', async (session) => {
  session.server.dir = SITE.dir;
  const game = await session.open('#variant=nine-noflying', { serviceWorkers: 'allow' });
  await openScreen(game, 'settings');
  await press(game, 'Download all for offline play');
  await game.page.getByText('but Unbeatable needs the solution').waitFor();
  await press(game, WITH_PACK);
  await game.page.getByText('the exact value of every position, is ready offline').waitFor();
  assert.ok(packRequests(session.server).every(({ file }) => file.startsWith('data/pack/nine-noflying/')));
  await session.server.stop();
  assert.ok(await game.page.evaluate(() => fetch('data/pack/nine-noflying/0.bin').then(({ ok }) => ok)));
});

browserTest('both builds of the worker decode what the command line does', async (session) => {
  session.server.dir = SITE.dir;
  const { page } = await session.open('#white=human&black=human');
  const [, slots, , losses] = morris(['bench-pack', '--pack', PACK]).split(/\s/);
  assert.ok(losses > 0);
  for (const query of ['', '?plain']) {
    const words = (await (await startWorker(page, 'nine', query)).ask('bench 0 pack')).last.split(' ');
    assert.deepEqual([words[1], words[4]], [slots, losses]);
  }
});
