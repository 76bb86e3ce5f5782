// Reads the package's own files, in Node and in browsers.

/** @type {{ readFileSync(url: URL): Uint8Array } | undefined} An import would trouble browsers and bundlers. */
const fs = /** @type {any} */ (globalThis).process?.getBuiltinModule?.('node:fs');

/**
 * What wasm-bindgen starts a module from.
 * @param {URL} url
 */
export function moduleAt(url) {
  return { module_or_path: fs ? fs.readFileSync(url) : url };
}

/**
 * It blocks, since `bestTurn` answers at once.
 * @param {URL} url
 */
export function read(url) {
  if (fs) return fs.readFileSync(url);
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  // A page's blocking request gives only text. In this encoding each character holds one byte.
  request.overrideMimeType('text/plain; charset=x-user-defined');
  request.send();
  if (request.status !== 200) throw new Error(`status ${request.status}`);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}
