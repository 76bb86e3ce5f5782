// What each pack costs in the real worker: decoding, and the downloads, time and memory of the coach.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { nativeEngine } from '../../tests/e2e/harness/engines.js';
import { DIST, TARGET } from '../../tests/e2e/harness/server.js';
import { startSession } from '../../tests/e2e/harness/session.js';
import { total } from '../../tests/e2e/harness/weight.js';
import { coachRequest, startWorker } from '../../tests/e2e/harness/worker.js';
import { median } from './median.js';

const PACKS = `${DIST}/data/pack`;
const FOLDERS = { nine: 'pack', 'nine-noflying': 'pack/nine-noflying', twelve: 'pack/twelve' };
const GAMES = 100;
const LEVELS = [3, 4, 5, 6];
const LONGEST_GAME = 100;
/** The packs begin after the books. */
const FIRST_TURN = 9;

const morris = (words, input) => execFileSync(`${TARGET}/release/morris`, [...words, '--pack', PACKS], { input, encoding: 'utf8' });
const table = (name) => readFileSync(new URL(`../../tests/data/${name}.tsv`, import.meta.url), 'utf8').trim().split('\n').slice(1).map((line) => line.split('\t'));

function knownValues(variant, report) {
  const all = [...table('middle-values').map((row) => ['nine', ...row]), ...table('other-values')];
  const rows = all.filter(([of]) => of === variant);
  const values = morris(['probe', '--variant', variant], rows.map(([, position]) => position).join('\n')).split('\n');
  const known = rows.filter((_, at) => values[at] !== 'unknown').length;
  const right = rows.filter(([, , value], at) => values[at].split(' ')[0] === value).length;
  report(`of ${rows.length} middle games of known value, those that it holds and that come out right`, `${known}, ${right}`, 'the same', right === known);
}

async function decoding(page, variant, report) {
  const block = Math.floor(readdirSync(`${DIST}/data/${FOLDERS[variant]}`).length / 2);
  const [, slots, , losses, , native] = morris(['bench-pack', '--variant', variant, '--block', `${block}`]).split(/\s/);
  report('slots decoded a second, native', `${(native / 1e6).toFixed(1)} M`);
  for (const [name, query] of [['worker', ''], ['worker without SIMD', '?plain']]) {
    const worker = await startWorker(page, variant, query);
    // The browser optimises the code during the first run.
    await worker.ask(`bench ${block} ${FOLDERS[variant]}`);
    const [, decoded, seconds, , lost] = (await worker.ask(`bench ${block} ${FOLDERS[variant]}`)).last.split(' ');
    assert.deepEqual([decoded, lost], [slots, losses], 'the decoders differ');
    report(`  ${name}`, `${(slots / seconds / 1e6).toFixed(1)} M, ${Math.round((100 * slots) / seconds / native)}%`);
    await worker.stop();
  }
}

async function play(native, seed) {
  const turns = [];
  while (turns.length < LONGEST_GAME) {
    const turn = await native.turn(turns, LEVELS[(seed >> (2 * (turns.length % 2))) % LEVELS.length], seed);
    if (!turn) break;
    turns.push(turn);
  }
  return turns;
}

/** Asks a new worker, which has nothing but its code. */
async function cold({ server }, page, variant, request, answers) {
  const worker = await startWorker(page, variant);
  await worker.ask('bench 1');
  server.requests.length = 0;
  const answer = await worker.consult(request);
  const bytes = (folder) => total(server.requests.filter(({ file }) => file.startsWith(folder)));
  const cost = { milliseconds: answer.milliseconds, all: bytes('data/'), pack: bytes('data/pack') };
  await worker.stop();
  return { ...cost, answers, estimates: answer.answers(answers).filter(({ isExact }) => !isExact).length };
}

export async function pack(browser, report) {
  for (const [variant, folder] of Object.entries(FOLDERS)) {
    const isThere = existsSync(`${DIST}/data/${folder}/root.bin`);
    report(isThere ? variant : `${variant} has no pack: run scripts/pack ${variant}`, '');
    if (isThere) await measure(browser, variant, report);
  }
}

async function measure(browser, variant, report) {
  knownValues(variant, report);
  const session = await startSession(browser);
  const { page } = await session.open('#white=human&black=human');
  await decoding(page, variant, report);

  const [native, veteran, positions, reviews] = [nativeEngine('release', variant), await startWorker(page, variant), [], []];
  for (let seed = 0; seed < GAMES; seed += 1) {
    const turns = await play(native, seed);
    const analysis = coachRequest('analyse', variant, turns.slice(0, FIRST_TURN + Math.floor(((seed + 0.5) / GAMES) * (turns.length - FIRST_TURN))));
    positions.push(await cold(session, page, variant, analysis, 1));
    reviews.push(await cold(session, page, variant, coachRequest('review', variant, turns), turns.length));
    await veteran.consult(analysis);
    await veteran.consult(coachRequest('review', variant, turns));
  }
  const memory = Number((await veteran.ask('bench 1')).last.split(' ')[3]);
  native.stop();
  await session.finish();

  const spread = (what, costs, key, unit, scale, most) => {
    const values = costs.map((cost) => cost[key] / scale);
    const figure = `${median(values).toFixed(2)}, ${Math.max(...values).toFixed(2)} ${unit}`;
    report(what, figure, most && `${most} ${unit}`, median(values) <= most);
  };
  for (const [what, costs, megabytes, seconds] of [['a position', positions, 0.5, 1], ['a review', reviews, 5]]) {
    spread(`${what}, cold: the median and the worst of ${GAMES}`, costs, 'all', 'MB', 1e6, megabytes);
    spread('  of that from the pack', costs, 'pack', 'MB', 1e6);
    spread('  until the last answer', costs, 'milliseconds', 's', 1e3, seconds);
    const estimates = costs.reduce((sum, cost) => sum + cost.estimates, 0);
    const answers = costs.reduce((sum, cost) => sum + cost.answers, 0);
    // Twelve's pack leaves out what games seldom reach.
    const allowed = variant === 'twelve' ? Math.floor(answers / 100) : 0;
    report(`  of ${answers} last answers, those that are not exact`, `${estimates}`, `${allowed}`, estimates <= allowed);
  }
  report('the wasm memory of a worker that answers them all', `${(memory / 1e6).toFixed(0)} MB`, '256 MB', memory < 256e6);
}
