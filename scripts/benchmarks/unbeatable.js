// What the level `unbeatable` of `nine` costs a visitor: downloads, waiting and memory.
import { readdirSync, statSync } from 'node:fs';
import { nativeEngine, playChecked, workerEngine } from '../../tests/e2e/harness/engines.js';
import { DIST } from '../../tests/e2e/harness/server.js';
import { startSession } from '../../tests/e2e/harness/session.js';
import { total } from '../../tests/e2e/harness/weight.js';
import { median } from './median.js';

const OPPONENTS = [1, 2, 3, 4, 5, 6, 7];
const GAMES = 8 * OPPONENTS.length;
const FOLDER = `${DIST}/data/unbeatable/nine`;

export async function unbeatable(browser, report) {
  const size = (what, bytes, most) => report(what, `${(bytes / 1e6).toFixed(2)} MB`, most && `${most} MB`, bytes < most * 1e6);
  const files = readdirSync(FOLDER).map((name) => ({ bytes: statSync(`${FOLDER}/${name}`).size }));
  size(`all ${files.length} files`, total(files), 40);
  size('the largest file', Math.max(...files.map(({ bytes }) => bytes)), 10);

  const session = await startSession(browser);
  const { page } = await session.open('#white=human&black=human');
  const native = nativeEngine('release');
  // One worker plays every game again, and so gathers the data of them all.
  const veteran = await workerEngine(page);
  const [downloads, times] = [[], []];
  for (let seed = 0; seed < GAMES; seed += 1) {
    const level = OPPONENTS[seed % OPPONENTS.length];
    const worker = await workerEngine(page);
    session.server.requests.length = 0;
    times.push(...(await playChecked(worker, native, level, seed)).times);
    downloads.push(total(session.server.requests.filter(({ file }) => file.startsWith('data/'))));
    await worker.stop();
    await playChecked(veteran, native, level, seed);
  }
  const memory = await veteran.memory();
  native.stop();
  await session.finish();

  size(`a new visitor's download in the median of ${GAMES} games`, median(downloads), 5);
  size('  in the worst of them', Math.max(...downloads));
  report(`the median of ${times.length} replies, local download included`, `${median(times).toFixed(0)} ms`);
  report('  the slowest', `${Math.max(...times).toFixed(0)} ms`, '1000 ms', Math.max(...times) < 1000);
  size('the wasm memory of a worker that plays all those games', memory, 256);
}
