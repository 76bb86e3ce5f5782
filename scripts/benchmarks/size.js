// The gzipped bytes that a first visit downloads, and the code that stays out of the page.
import { startSession } from '../../tests/e2e/harness/session.js';
import { waitUntilKept } from '../../tests/e2e/harness/offline.js';
import { BOARD_BUDGET, ENGINE_BUDGET, LATE_CODE, countFunctions, firstVisit, lightestAndHeaviest, total } from '../../tests/e2e/harness/weight.js';

const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

async function offlineCopy(browser) {
  const session = await startSession(browser, { gzip: true });
  await waitUntilKept(await session.open('', { serviceWorkers: 'allow' }));
  await session.finish();
  return [...new Map(session.server.requests.map((request) => [request.file, request])).values()];
}

export async function size(browser, report) {
  for (const language of await lightestAndHeaviest()) {
    const { board, firstReply } = await firstVisit(browser, language);
    for (const { file, bytes } of firstReply) report(`  ${file.split('/').at(-1)}`, kB(bytes));
    for (const [what, files, budget] of [
      ['before the board is playable', board, BOARD_BUDGET],
      ['up to the first reply at level 3', firstReply, total(board) + ENGINE_BUDGET],
    ]) {
      report(`${what} (${language})`, kB(total(files)), kB(budget), total(files) <= budget);
    }
  }
  const offline = await offlineCopy(browser);
  report('the full program, behind the first reply', kB(total(offline.filter(({ file }) => /\/full/.test(file)))));
  report('the whole offline copy, the above included', kB(total(offline)));

  for (const { what, home, pattern } of LATE_CODE) {
    const [inPage, atHome] = [await countFunctions('app', pattern), await countFunctions(home, pattern)];
    report(`${what} functions in the page (in ${home}: ${atHome})`, `${inPage}`, 'none', inPage === 0 && atHome > 0);
  }
}
