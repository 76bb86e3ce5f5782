// One open tab of the game, driven as a player would drive it.
import assert from 'node:assert/strict';
import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from './server.js';

const AXE = `${ROOT}/node_modules/axe-core/axe.min.js`;

/** Only a failing test waits this long, so it is generous enough for a busy machine. */
export const PATIENCE_MS = 60_000;

/** Waits until `probe` gives something truthy, and returns it. */
export async function until(probe, what = probe.toString()) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
    const value = await probe();
    if (value) return value;
  }
  assert.fail(`Gave up waiting for ${what}`);
}

export class Game {
  /** @param {import('playwright-core').Page} page */
  constructor(page) {
    this.page = page;
    this.board = page.locator('[data-position]');
  }

  point(name) {
    return this.board.locator(`[data-point="${name}"]`);
  }

  position() {
    return this.board.getAttribute('data-position');
  }

  result() {
    return this.board.getAttribute('data-result');
  }

  /** Clicks points without waiting for a turn to end: half turns and refused clicks. */
  async click(...points) {
    for (const name of points) await this.point(name).click();
  }

  /** Plays whole turns (`d6`, `d6-d5xa1`), waiting for each to reach the board. */
  async play(...turns) {
    for (const turn of turns.flat()) {
      const before = await this.position();
      await this.click(...turn.split(/[-x]/));
      await until(async () => (await this.position()) !== before, `${turn} to be played on ${before}`);
    }
  }

  /** Waits until `side` (`w` or `b`) is to move, or the game is over. */
  waitForTurn(side) {
    return until(async () => (await this.position()).split(' ')[1] === side || this.isOver());
  }

  waitForPosition(position) {
    return until(async () => (await this.position()) === position, position);
  }

  async isOver() {
    return !(await this.result()).startsWith('*');
  }

  async waitForEnd() {
    await until(() => this.isOver());
    return this.result();
  }

  async reload() {
    await this.page.reload();
    await this.board.waitFor();
  }

  /** Waits for the animations that end. */
  settle() {
    return this.page.evaluate(async () => {
      const finite = document.getAnimations().filter((a) => a.effect.getComputedTiming().endTime < Infinity);
      await Promise.allSettled(finite.map((animation) => animation.finished));
    });
  }

  /** Saves target/screenshots/NAME.png and returns its path. */
  async screenshot(name, options = {}) {
    const file = path.join(ROOT, 'target/screenshots', `${name}.png`);
    await mkdir(path.dirname(file), { recursive: true });
    await this.settle();
    await this.page.screenshot({ path: file, caret: 'initial', ...options });
    return file;
  }

  /** Fails on any axe violation in what the tab shows now. */
  async axe(label = 'the page') {
    await this.settle();
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(await readFile(AXE, 'utf8'));
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ preload: false, resultTypes: ['violations'] }),
    );
    const found = violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html}\n${n.failureSummary}`));
    assert.deepEqual(found, [], `axe violations in ${label}:\n${found.join('\n')}`);
  }
}
