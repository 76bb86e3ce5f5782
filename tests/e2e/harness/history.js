// Stored games to fill a history with, made from the recorded games in tests/data/.
import { readFileSync } from 'node:fs';
import { ROOT } from './server.js';

export const RECORDED = readFileSync(`${ROOT}/tests/data/games.tsv`, 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'))
  .map(([variant, moves, position, result, reason]) => ({ variant, turns: moves.split(' '), position, result, reason }));

/** The shortest recorded game of `nine` with that result and reason. */
export function shortest(result, reason) {
  const games = RECORDED.filter((game) => game.variant === 'nine' && game.result === result && game.reason === reason);
  return games.sort((a, b) => a.turns.length - b.turns.length)[0];
}

/** A game as docs/internals/formats.md describes it. A higher `id` is a later game. */
export function stored(id, { variant, turns, result, reason }, fields = 'white=human&black=human') {
  const winner = { '1-0': '&winner=white', '0-1': '&winner=black' }[result] ?? '';
  const ending = result === '*' ? '' : `${winner}&reason=${reason}`;
  const at = Date.UTC(2024, 0, 1, 12) + id * 3_600_000;
  return `v=1&variant=${variant}&moves=${turns.join(',')}&${fields}&game=${id.toString(16)}&at=${at}${ending}&turns=${turns.length}`;
}

export function fillHistory({ page }, games) {
  return page.evaluate((lines) => {
    for (const line of lines) localStorage.setItem(`dokuz-tas:game:${/&game=(\w+)/.exec(line)[1]}`, line);
  }, games);
}
