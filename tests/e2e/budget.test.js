// These hold only for the release build.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { test } from 'node:test';
import { launch } from './harness/browser.js';
import { DIST, ROOT } from './harness/server.js';
import { BOARD_BUDGET, ENGINE_BUDGET, LATE_CODE, countFunctions, firstVisit, lightestAndHeaviest, total } from './harness/weight.js';

for (const language of await lightestAndHeaviest()) {
  test(`a first visit in ${language} stays within its download budgets`, async (t) => {
    const browser = await launch();
    const { board, firstReply } = await firstVisit(browser, language).finally(() => browser.close());
    t.diagnostic(`${total(board)} bytes to the board, ${total(firstReply)} to the first reply`);
    assert.equal(board.some(({ file }) => file.endsWith(`/${language}.board.txt`)), language !== 'en');
    assert.ok(total(board) <= BOARD_BUDGET, JSON.stringify(board));
    assert.ok(total(firstReply) - total(board) <= ENGINE_BUDGET, JSON.stringify(firstReply));
    assert.deepEqual(firstReply.filter(({ file }) => /\/full|^data\//.test(file)), []);
  });
}

for (const { what, home, pattern } of LATE_CODE) {
  test(`the first load holds no ${what} code`, async () => {
    assert.notEqual(await countFunctions(home, pattern), 0, `${pattern} no longer names any code of ${home}`);
    assert.equal(await countFunctions('app', pattern), 0);
  });
}

test('no program names a folder of the machine that built it', () => {
  const programs = readdirSync(DIST, { recursive: true }).filter((file) => file.endsWith('.wasm'));
  assert.equal(programs.length, 4);
  for (const file of programs) {
    const bytes = readFileSync(`${DIST}/${file}`);
    assert.ok(bytes.includes('.rs'), `${file} names no source file, so a panic could not say where it was`);
    assert.deepEqual([ROOT, `${homedir()}/`].filter((folder) => bytes.includes(folder)), [], file);
  }
});
