import { options, text } from './arguments.js';
import { moduleAt } from './files.js';
import { Game, bytesOf, gameOf } from './game.js';
import start, { read, write } from './pgn-wasm.js';

await start(moduleAt(new URL('./pgn-wasm_bg.wasm', import.meta.url)));

/**
 * @typedef {object} GameRecord
 * @property {Game} game Its main line.
 * @property {Record<string, string>} [tags] Such as `White`, `Event` and `Result`.
 * @property {string[]} [comments] One for each of the game's `positions`, which may be empty.
 */

/**
 * Reads every game of a text, in any form that the page imports. Throws if one of them is faulty.
 * @param {string} record
 * @param {{ rules?: string }} reading `rules` overrule those that the text names.
 * @returns {Required<GameRecord>[]}
 */
export function readPgn(record, reading = {}) {
  const { rules } = options(reading, ['rules']);
  return read(text('the record', record), rules === undefined ? rules : text('rules', rules)).map(
    ({ game, tag_names, tag_values, comments }) => ({
      game: gameOf(game),
      tags: Object.fromEntries(tag_names.map((name, index) => [name, tag_values[index]])),
      comments,
    }),
  );
}

/**
 * Writes a game as PGN, by itself or with its tags and comments.
 * @param {Game | GameRecord} record
 * @returns {string}
 */
export function writePgn(record) {
  const { game, tags = {}, comments = [] } = record instanceof Game ? { game: record } : options(record, ['game', 'tags', 'comments']);
  if (!(game instanceof Game)) throw new TypeError('game must be a Game');
  const values = Object.entries(tags).map(([name, value]) => text(`the tag ${name}`, value));
  return write(bytesOf(game), Object.keys(tags), values, Array.from(comments, (comment = '') => text('a comment', comment)));
}
