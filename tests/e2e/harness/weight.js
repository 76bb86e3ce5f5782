// What a first visit downloads, and what the programs hold. For the budget test and the benchmark.
import { readFile, readdir } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { neverIdle } from './page.js';
import { DIST, TARGET } from './server.js';
import { startSession } from './session.js';

export const BOARD_BUDGET = 250_000;
/** What the first reply may add to the board. */
export const ENGINE_BUDGET = 300_000;

/** English, which needs no catalogue, and the language whose catalogue for the board is the largest. */
export async function lightestAndHeaviest() {
  const texts = `${DIST}/${(await readdir(DIST)).find((name) => name.startsWith('build-'))}/texts`;
  const weigh = async (name) => ({ name, bytes: gzipSync(await readFile(`${texts}/${name}`)).length });
  const catalogues = await Promise.all((await readdir(texts)).filter((name) => name.endsWith('.board.txt')).map(weigh));
  return ['en', catalogues.sort((one, other) => other.bytes - one.bytes)[0].name.split('.')[0]];
}

/** The gzipped files that a new visitor gets before making a turn, and then up to level 3's reply. */
export async function firstVisit(browser, locale) {
  const session = await startSession(browser, { gzip: true });
  try {
    // With the worker held back, a playable board shows that it needs no more than it has.
    let release;
    const played = new Promise((resolve) => (release = resolve));
    session.server.intercept(/worker/, (body) => played.then(() => body));
    const game = await session.open('#white=human&black=3', { locale, init: neverIdle });
    await game.play('d6');
    const board = [...session.server.requests];
    release();
    await game.waitForTurn('w');
    return { board, firstReply: [...session.server.requests] };
  } finally {
    await session.finish();
  }
}

export const total = (requests) => requests.reduce((sum, { bytes }) => sum + bytes, 0);

/** The names in a program of the last `trunk build --release`, before wasm-opt strips them. */
async function functionNames(program) {
  const module = await WebAssembly.compile(await readFile(`${TARGET}/wasm-bindgen/release/${program}_bg.wasm`));
  return Buffer.from(WebAssembly.Module.customSections(module, 'name')[0]).toString('latin1');
}

/** Code that must stay out of the first load, and the program in which it belongs. */
export const LATE_CODE = [
  { what: 'search', home: 'worker', pattern: /dokuz_tas_engine::(search|root|evaluation|ordering|hash|forced)\b[\w:]*/g },
  { what: 'importer', home: 'full', pattern: /dokuz_tas_record::[\w:]*/g },
  { what: 'QR', home: 'full', pattern: /qrcodegen::[\w:]*/g },
  { what: 'screen', home: 'full', pattern: /dokuz_tas::screens::[\w:]*/g },
  { what: 'live play', home: 'full', pattern: /k256::[\w:]*/g },
];

export async function countFunctions(program, pattern) {
  return (await functionNames(program)).match(pattern)?.length ?? 0;
}
