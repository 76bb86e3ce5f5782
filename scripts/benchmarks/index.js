// Runs the benchmarks that are named, or all, on what scripts/benchmark has built.
import { cpus } from 'node:os';
import { launch } from '../../tests/e2e/harness/browser.js';
import { firstPaint, lighthouse } from './first-visit.js';
import { live } from './live.js';
import { opening } from './opening.js';
import { pack } from './pack.js';
import { search, thinking } from './search.js';
import { size } from './size.js';
import { slowAnswers } from './slow-line.js';
import { study } from './study.js';
import { tap } from './tap.js';
import { unbeatable } from './unbeatable.js';

const BENCHMARKS = { size, 'first-paint': firstPaint, lighthouse, search, thinking, opening, study, tap, 'slow-line': slowAnswers, live, unbeatable, pack };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = chosen.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`No benchmark is called '${unknown}': choose from ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}

/** Prints a figure, and with a target whether it is met. A miss fails the command. */
function report(what, figure, target, isMet) {
  const verdict = target ? `${isMet ? 'meets' : 'MISSES'} ${target}` : '';
  console.log(`  ${what.padEnd(56)}${figure.padStart(14)}  ${verdict}`.trimEnd());
  if (target && !isMet) process.exitCode = 1;
}

const browser = await launch({ isWhole: true });
console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}`);
try {
  for (const name of chosen) {
    console.log(`\n${name}`);
    await BENCHMARKS[name](browser, report);
  }
} finally {
  await browser.close();
}
