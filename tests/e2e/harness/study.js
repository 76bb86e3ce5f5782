// The study board, and studies to open on it.
import { deflateSync } from 'node:zlib';
import { until } from './game.js';

/** A study's link, as docs/guide/links-and-records.md describes it. */
export const linkTo = (pgn) => `#study=${deflateSync(pgn).toString('base64url')}&v=1`;

export async function studyBoard({ page }) {
  const dialog = page.locator('dialog.study[open]').last();
  await dialog.locator('.study-tree').waitFor();
  return dialog;
}

/** Waits until the tree reads `expected`: its rows between ` | `, each indented by a `>` for each variation. */
export async function treeReads(dialog, expected) {
  const read = (rows) =>
    rows.map((row) => '>'.repeat(row.className.at(-1)) + [...row.children].map((it) => it.textContent).join(' ')).join(' | ');
  let found;
  const what = { toString: () => `“${expected}”; the tree reads “${found}”` };
  const fits = (text) => (expected instanceof RegExp ? expected.test(text) : text === expected);
  await until(async () => fits((found = await dialog.locator('.study-tree > div').evaluateAll(read))), what);
}

/** A PGN of `nine` with `count` turns: openings of four, with a comment on one in ten. */
export function wideStudy(count) {
  const points = 'a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1'.split(' ');
  let made = 0;
  function lines(played) {
    const turns = [];
    for (const point of points.filter((it) => !played.includes(it))) {
      if (made === count || played.length === 4) break;
      made += 1;
      const number = `${Math.floor(played.length / 2) + 1}${played.length % 2 ? '...' : '.'}`;
      turns.push([`${number} ${point}${made % 10 ? '' : ' {A plan}'}`, lines([...played, point])]);
    }
    const [[first, rest] = ['', ''], ...others] = turns;
    return [first, ...others.map((line) => `(${line.join(' ').trim()})`), rest].join(' ').trim();
  }
  return `[Rules "nine"]\n\n${lines([])} *`;
}
