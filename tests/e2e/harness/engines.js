// The engine in its two homes, asked for turns: `morris uci`, and the real worker.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { TARGET } from './server.js';
import { playRequest, startWorker } from './worker.js';

// The command line plays on after a draw by rule.
const LONGEST_GAME = 150;

/** `morris uci` of a cargo profile's folder. Its `turn` is undefined if there is no legal one. */
export function nativeEngine(profile, variant = 'nine') {
  const child = spawn(`${TARGET}/${profile}/morris`, ['uci'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  child.stdin.write(`setoption name Variant value ${variant}\n`);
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
  const { ask, stop } = await startWorker(page, 'nine', query);
  return {
    async turn(turns, seed) {
      const { last, milliseconds } = await ask(playRequest('nine', turns, seed));
      if (last.event?.Refused?.cause === 'the game is over') return undefined;
      assert.equal(last.event?.Played?.guarantee, 'Holds', `${JSON.stringify(last)} after ${turns.join(' ')}`);
      return { turn: last.turn, milliseconds };
    },
    memory: async () => Number((await ask('bench 1')).last.split(' ')[3]),
    stop,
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
