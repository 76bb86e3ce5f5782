import { options, text } from './arguments.js';
import EVALUATORS from './evaluators.js';
import { moduleAt, read } from './files.js';
import start, { Played, choose, supply, wanted } from './game-wasm.js';

await start(moduleAt(new URL('./game-wasm_bg.wasm', import.meta.url)));

/** @typedef {1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | `r${number}` | 'max' | 'unbeatable'} Level */

/** @type {(game: Game) => Uint8Array} For the module of PGN alone. */
export let bytesOf;
/** @type {(bytes: Uint8Array) => Game} For the module of PGN alone. */
export let gameOf;

/** A game of Nine Men's Morris or one of its relatives. A turn is a whole move, such as `d6` or `d6-d5xa1`. */
export class Game {
  #played;

  static {
    bytesOf = (game) => game.#played.bytes();
    gameOf = (bytes) => {
      const game = new Game();
      game.#played.become_that_of(bytes);
      return game;
    };
  }

  /**
   * @param {string} rules The id of a variant with any house rules, or of a preset such as `morabaraba`.
   * @param {{ position?: string, moveLimit?: 20 | 50 | 'off' }} setup
   */
  constructor(rules = 'nine', setup = {}) {
    const { position, moveLimit = 50 } = options(setup, ['position', 'moveLimit']);
    this.#played = new Played(text('rules', rules), position === undefined ? position : text('position', position), String(moveLimit));
  }

  /** The id of its rules. */
  get rules() {
    return this.#played.rules();
  }

  /** Such as `.../.W./.../....../.../.../... b 8 9`: the ranks from the top, the side to move, and both hands. */
  get position() {
    return this.#played.position();
  }

  /** Every position so far, from the start. */
  get positions() {
    return this.#played.positions();
  }

  /** Every turn so far. */
  get history() {
    return this.#played.history();
  }

  /** Such as `1-0 blocked`, `1/2-1/2 repetition` or `* unfinished`. */
  get result() {
    return this.#played.result();
  }

  /** The legal turns. There are none once the game is over. */
  turns() {
    return this.#played.turns();
  }

  /**
   * Plays a turn, or throws and changes nothing.
   * @param {string} turn
   */
  play(turn) {
    this.#played.play(text('turn', turn));
  }

  /** Takes the last turn back and returns it, if there is one. */
  undo() {
    return this.#played.undo();
  }

  /**
   * The computer's turn, which it does not play. Up to level 8, one game and one seed always give the same turn.
   * @param {{ level?: Level, seed?: number, data?: URL }} player `data` is the site's folder `data`.
   */
  bestTurn(player = {}) {
    const { level = 4, seed = Math.floor(Math.random() * 2 ** 32), data } = options(player, ['level', 'seed', 'data']);
    if (!Number.isSafeInteger(seed) || seed < 0) throw new TypeError('seed must be a whole number, 0 or more');
    if (data !== undefined && !(data instanceof URL)) throw new TypeError('data must be a URL');
    const [id, hasSite] = [String(level), Boolean(data)];
    // Some files name others.
    for (let paths; (paths = wanted(this.#played, id, hasSite)).length > 0; ) {
      for (const path of paths) load(path, data);
    }
    return choose(this.#played, id, BigInt(seed), hasSite);
  }
}

/**
 * @param {string} path
 * @param {URL} [data]
 */
function load(path, data) {
  const url = data ? new URL(path, data.href.replace(/\/?$/, '/')) : /** @type {Record<string, URL>} */ (EVALUATORS)[path];
  try {
    supply(path, read(url), Boolean(data));
  } catch (cause) {
    throw new Error(`cannot use ${url}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}
