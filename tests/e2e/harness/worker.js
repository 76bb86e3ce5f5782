// The real worker, spoken to directly, in the words of engine::protocol.
import { execFileSync } from 'node:child_process';
import { TARGET } from './server.js';

export const REQUEST_ID = 7;

const translate = (...words) => JSON.parse(execFileSync(`${TARGET}/debug/examples/translator`, words.map(String)));

/** The bytes that ask `unbeatable` for a turn. */
export const playRequest = (variant, turns, seed) => translate('request', REQUEST_ID, variant, seed, ...turns);

/** The bytes that ask the coach to `analyse` the end of a game, or to `review` it. */
export const coachRequest = (verb, variant, turns) => translate(verb, variant, ...turns);

function startInPage(query) {
  const worker = new Worker(`${document.querySelector('meta[name=build]').content}/worker-loader.js${query}`);
  const start = (queue) => {
    worker.onmessage = ({ data }) => queue.enqueue([typeof data === 'string' ? data : [...data], performance.now()]);
  };
  return { worker, heard: new ReadableStream({ start }).getReader() };
}

function postInPage({ worker }, message) {
  worker.postMessage(typeof message === 'string' ? message : new Uint8Array(message));
  return performance.now();
}

async function consultInPage({ worker, heard }, [request, [COACH, DONE]]) {
  const [replies, askedAt] = [[], performance.now()];
  worker.postMessage(new Uint8Array(request));
  for (;;) {
    const [data, heardAt] = (await heard.read()).value;
    if (/^failed/.test(data)) throw new Error(data);
    // The second byte of a reply tells its kind.
    if (data[1] === COACH) replies.push(data);
    if (data[1] === DONE) return { replies, milliseconds: heardAt - askedAt };
  }
}

export async function startWorker(page, variant, query = '') {
  const handle = await page.evaluateHandle(startInPage, query);
  return {
    /** What it says up to its answer or its failure: texts, and replies as `{ event, turn }`. */
    async ask(message) {
      const askedAt = await handle.evaluate(postInPage, message);
      for (const said = []; ; ) {
        const [data, heardAt] = await handle.evaluate(async ({ heard }) => (await heard.read()).value);
        if (data === 'loading') continue;
        const last = typeof data === 'string' ? data : translate('reply', variant, ...data);
        said.push(last);
        if (last.isFinal || /^(failed|benched)/.test(data)) return { said, last, milliseconds: heardAt - askedAt };
      }
    },
    /** For a request of the coach. `answers(count)` reads its last ones, which is slow. */
    async consult(request) {
      const { replies, milliseconds } = await handle.evaluate(consultInPage, [request, translate('tags')]);
      return { milliseconds, answers: (count) => replies.slice(-count).map((reply) => translate('reply', variant, ...reply)) };
    },
    stop: () => handle.evaluate(({ worker }) => worker.terminate()),
  };
}
