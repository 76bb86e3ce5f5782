// WebAssembly takes a value of the wrong type for another value, so each is checked first.

/**
 * @param {string} name
 * @param {unknown} value
 */
export function text(name, value) {
  if (typeof value !== 'string') throw new TypeError(`${name} must be a string, not ${value === null ? value : typeof value}`);
  return value;
}

/**
 * @template {object} Options
 * @param {Options} given
 * @param {string[]} known
 */
export function options(given, known) {
  if (typeof given !== 'object' || given === null) throw new TypeError(`options must be an object with ${known.join(', ')}`);
  const unknown = Object.keys(given).find((name) => !known.includes(name));
  if (unknown) throw new TypeError(`unknown option ${unknown}; the options are ${known.join(', ')}`);
  return given;
}
