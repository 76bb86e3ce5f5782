// Gets a program ready to run: its glue, its compiled wasm, and the styles that index.html lacks.
import { folder } from './site.js';

const STALL_MS = 20000;

/**
 * @typedef {object} Glue What wasm-bindgen writes. Both of these run the program's `main`.
 * @property {(options: { module_or_path: WebAssembly.Module }) => Promise<unknown>} default
 * @property {(options: { module: WebAssembly.Module }) => unknown} initSync
 *
 * @typedef {{ glue: Glue, module: WebAssembly.Module }} Program
 */

/** @param {string} file */
function addStyles(file) {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: folder + file });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error(`${link.href} did not load`));
    document.head.append(link);
  });
}

/**
 * @param {string} file
 * @param {() => void} onProgress
 * @param {AbortSignal} [signal]
 */
async function compile(file, onProgress, signal) {
  const response = await fetch(folder + file, { signal });
  if (!response.ok || !response.body) throw new Error(`${response.url}: status ${response.status}`);
  const reader = /** @type {ReadableStream} */ (response.clone().body).getReader();
  const follow = async () => {
    while (!(await reader.read()).done) onProgress();
  };
  // Compiling as the bytes come is for hosts that give the right type.
  const compiled = response.headers.get('Content-Type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : response.arrayBuffer().then(WebAssembly.compile);
  return (await Promise.all([compiled, follow()]))[0];
}

/**
 * @param {'app' | 'full'} name
 * @param {() => void} onStall called when nothing has come for a long time
 * @param {{ query?: string, signal?: AbortSignal }} options
 * @returns {Promise<Program>}
 */
export async function download(name, onStall, { query = '', signal } = {}) {
  let timer = 0;
  let isLoading = true;
  const moved = () => {
    clearTimeout(timer);
    if (isLoading) timer = setTimeout(onStall, STALL_MS);
  };
  moved();
  try {
    const [module, glue] = await Promise.all([
      compile(`${name}_bg.wasm${query}`, moved, signal).finally(moved),
      import(`${folder}${name}.js${query}`).finally(moved),
      name === 'full' && addStyles(`full.css${query}`).finally(moved),
    ]);
    return { glue, module };
  } finally {
    isLoading = false;
    clearTimeout(timer);
  }
}
