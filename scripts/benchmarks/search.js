// The engine in the browser: its speed against native, its memory, and the page's calm meanwhile.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { TARGET } from '../../tests/e2e/harness/server.js';
import { PHONE, startSession } from '../../tests/e2e/harness/session.js';

const NODES = 1_000_000;
const RUNS = 5;
const THINKING_SECONDS = 15;

function nativeRun(isTrained) {
  const args = ['bench', '--nodes', `${NODES}`, ...(isTrained ? ['--trained'] : [])];
  const lines = execFileSync(`${TARGET}/release/morris`, args, { encoding: 'utf8' }).trim().split('\n');
  const figures = Object.fromEntries(lines.map((line) => line.split(' ')));
  return { speed: Number(figures['nodes/second']), signature: figures.signature };
}

/** In a new worker each time, as after a cancelled search. */
async function workerRun(page, query, isTrained) {
  const answer = await page.evaluate(
    ([query, request]) =>
      new Promise((resolve) => {
        const worker = new Worker(`${document.querySelector('meta[name=build]').content}/worker-loader.js${query}`);
        worker.onmessage = ({ data }) => {
          if (!/^(benched|failed)/.test(data)) return;
          worker.terminate();
          resolve(data);
        };
        worker.postMessage(request);
      }),
    [query, `bench ${NODES}${isTrained ? ' trained' : ''}`],
  );
  const [word, nodes, seconds, memory, signature] = answer.split(' ');
  assert.equal(word, 'benched', answer);
  return { speed: nodes / seconds, memory: Number(memory), signature };
}

const fastest = (runs) => runs.reduce((best, run) => (run.speed > best.speed ? run : best));
const millions = ({ speed }) => `${(speed / 1e6).toFixed(1)} M`;

export async function search(browser, report) {
  const session = await startSession(browser);
  const { page } = await session.open('#white=human&black=human');
  let memory = 0;
  for (const [evaluator, isTrained] of [['hand-written', false], ['trained', true]]) {
    // In turn, so that a busy spell of the machine falls on all three alike.
    const runs = [[], [], []];
    for (let run = 0; run < RUNS; run += 1) {
      runs[0].push(nativeRun(isTrained));
      runs[1].push(await workerRun(page, '', isTrained));
      runs[2].push(await workerRun(page, '?plain', isTrained));
    }
    const [native, simd, plain] = runs.map(fastest);
    assert.deepEqual([simd.signature, plain.signature], [native.signature, native.signature], 'the searches differ');
    const share = (run) => `${millions(run)}, ${Math.round((100 * run.speed) / native.speed)}%`;
    // The trained evaluator trades nodes for strength, which the matches measure.
    const target = isTrained ? [] : ['10 M', native.speed >= 10e6];
    report(`${evaluator} evaluator: native nodes a second`, millions(native), ...target);
    report('  worker', share(simd), '60%', simd.speed >= 0.6 * native.speed);
    report('  worker without SIMD', share(plain));
    memory = Math.max(memory, simd.memory, plain.memory);
  }
  report("the worker's wasm memory, without tables", `${(memory / 1e6).toFixed(1)} MB`, '64 MB', memory < 64e6);
  await session.finish();
}

/** The durations of the tasks over 50 ms, and how often the board changed, while engines play. */
async function watchPlay(seconds) {
  const tasks = [];
  const positions = new Set();
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: 'longtask' });
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await pause(50)) {
    positions.add(document.querySelector('[data-position]').dataset.position);
  }
  const found = [...tasks];
  // A task that is long on purpose shows that the observer works.
  for (const end = performance.now() + 80; performance.now() < end; );
  await pause(500);
  return { tasks: found, turns: positions.size - 1, sawControl: tasks.length > found.length };
}

export async function thinking(browser, report) {
  const session = await startSession(browser);
  const game = await session.open('#white=max&black=7', { viewport: PHONE, reducedMotion: 'no-preference' });
  const { tasks, turns, sawControl } = await game.page.evaluate(watchPlay, THINKING_SECONDS);
  await session.finish();
  assert.ok(sawControl && turns > 0, 'nothing was observed');
  const longest = tasks.length > 0 ? ` (${Math.max(...tasks)} ms)` : '';
  report(`tasks over 50 ms in ${turns} turns of max against level 7`, `${tasks.length}${longest}`, 'none', tasks.length === 0);
}
