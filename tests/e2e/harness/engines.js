// The engine in its two homes, asked for turns of `nine`: `morris uci`, and the real worker.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { TARGET } from './server.js';

// In the order of their numbers.
const POINTS = 'a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1'.split(' ');
// Requests and replies in their postcard encoding: see src/protocol.
const PLAY_NINE = [7, 0, 0, 0, 0, 9, 9, 0, 1];
export const UNBEATABLE = 9;
export const PLAYED = 4;
const REFUSED = 8;
export const GUARANTEE_HOLDS = [1, 0];
// The command line plays on after a draw by rule.
const LONGEST_GAME = 150;

const varint = (number) => (number < 128 ? [number] : [128 + (number % 128), ...varint(number >> 7)]);

function encodeTurn(turn) {
  const [, from, to, capture] = turn.match(/^(?:(..)-)?(..)(?:x(..))?$/);
  const optional = (name) => (name ? [1, POINTS.indexOf(name)] : [0]);
  return [...optional(from), POINTS.indexOf(to), ...optional(capture)];
}

function decodeTurn([...bytes]) {
  const point = () => POINTS[bytes.shift()];
  const from = bytes.shift() ? `${point()}-` : '';
  return from + point() + (bytes.shift() ? `x${point()}` : '');
}

/** `morris uci` of a cargo profile's folder. Its `turn` is undefined if there is no legal one. */
export function nativeEngine(profile) {
  const child = spawn(`${TARGET}/${profile}/morris`, ['uci'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async turn(turns, level, seed) {
      const options = [`setoption name Level value ${level}`, `setoption name Seed value ${seed}`];
      child.stdin.write([...options, 'isready', `position startpos moves ${turns.join(' ')}`, 'go', ''].join('\n'));
      for (;;) {
        const { value: line, done } = await lines.next();
        assert.ok(!done && !line.includes('error'), line ?? 'morris has ended');
        if (line.startsWith('bestmove')) return line.endsWith('none') ? undefined : line.split(' ')[1];
      }
    },
    stop: () => child.kill(),
  };
}

/** A new worker in `page`, which plays as `unbeatable`. Its `turn` is undefined once the game is over. */
export async function workerEngine(page, query = '') {
  const worker = await page.evaluateHandle(
    (query) => new Worker(`${document.querySelector('meta[name=build]').content}/worker-loader.js${query}`),
    query,
  );
  const ask = (message) =>
    worker.evaluate(
      (worker, [message, answers]) =>
        new Promise((resolve, reject) => {
          const start = performance.now();
          worker.onmessage = ({ data }) => {
            if (/^failed/.test(data)) reject(new Error(data));
            else if (/^benched/.test(data)) resolve(data);
            else if (answers.includes(data[1])) resolve({ reply: [...data], milliseconds: performance.now() - start });
          };
          worker.postMessage(typeof message === 'string' ? message : new Uint8Array(message));
        }),
      [message, [PLAYED, REFUSED]],
    );
  return {
    async turn(turns, seed) {
      const game = [...PLAY_NINE, ...varint(turns.length), ...turns.flatMap(encodeTurn)];
      const { reply, milliseconds } = await ask([...game, UNBEATABLE, ...varint(seed)]);
      if (Buffer.from(reply).includes('the game is over')) return undefined;
      assert.deepEqual(reply.slice(-2), GUARANTEE_HOLDS, `the guarantee is off after ${turns.join(' ')}`);
      return { turn: decodeTurn(reply.slice(2)), milliseconds };
    },
    memory: async () => Number((await ask('bench 1')).split(' ')[3]),
    stop: () => worker.evaluate((worker) => worker.terminate()),
  };
}

/**
 * Plays the worker against a native level, as White if the seed is even. Each of its turns must
 * be the native `unbeatable`'s. Returns the turns, and the time of each of its replies.
 */
export async function playChecked(worker, native, level, seed) {
  const turns = [];
  const times = [];
  while (turns.length < LONGEST_GAME) {
    const isWorkers = turns.length % 2 === seed % 2;
    const turn = await native.turn(turns, isWorkers ? 'unbeatable' : level, seed);
    if (!turn) break;
    if (isWorkers) {
      const reply = await worker.turn(turns, seed);
      if (!reply) break;
      assert.equal(reply.turn, turn, `with seed ${seed}, after ${turns.join(' ')}`);
      times.push(reply.milliseconds);
    }
    turns.push(turn);
  }
  return { turns, times };
}
