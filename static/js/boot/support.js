// Whether this browser can run the game.

// A module that names `externref`, the newest part of WebAssembly that the game needs.
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];

export function hasWebAssembly() {
  return typeof WebAssembly === 'object' && WebAssembly.validate(new Uint8Array(PROBE));
}

/** The newest features that the styles need. They stand for the browsers named in index.html. */
export function isRecent() {
  const conditions = ['color: color-mix(in srgb, red, red)', 'selector(:has(*))'];
  return conditions.every((condition) => CSS.supports(condition)) && matchMedia('(width >= 0px)').matches;
}
