export { Game } from './game.js';

/** @typedef {import('./game.js').Level} Level */
