// Loads the engine's worker, hands it the page's messages, and reports any failure to the page.
(function () {
  'use strict';

  /**
   * @typedef {object} Service
   * @property {(bytes: Uint8Array, delay: number) => void} serve
   * @property {() => void} cancel
   * @property {(folder: string, savesData: boolean) => void} use_pack
   * @property {(folder: string, block: number) => Promise<Float64Array>} bench_pack
   * @property {(nodes: number, trained: boolean) => Promise<Float64Array>} bench
   *
   * @typedef {((options: object) => Promise<{ memory: WebAssembly.Memory }>)
   *   & { Service: { start(): Service } }} Bindings
   */

  // A module of one function that returns `i8x16.splat(0)`.
  const SIMD_PROBE = new Uint8Array([
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ]);

  /** Filled in by scripts/assemble. Each pack of the site has an entry that begins with its folder. */
  const PACK_FOLDERS = '@PACKS@'.split(',').filter(Boolean).map((entry) => entry.split(' ')[0]);

  /**
   * One who has downloaded all of a pack on purpose has nothing to save.
   * @param {string} folder
   */
  async function savesData(folder) {
    const { connection } = /** @type {{ connection?: { saveData?: boolean } }} */ (navigator);
    return Boolean(connection?.saveData) && !(await globalThis.caches?.match(`../data/${folder}/root.bin?whole`).catch(() => {}));
  }

  /** @param {unknown} error */
  function fail(error) {
    postMessage(`failed ${error instanceof Error ? error.message : error}`);
    close();
  }

  /**
   * The page gives up on a worker that is silent while it loads, so a slow line must be heard.
   * @param {Response} response
   */
  function reportProgress(response) {
    return response.body?.pipeTo(new WritableStream({ write: () => postMessage('loading') }));
  }

  async function load() {
    const simd = location.search !== '?plain' && WebAssembly.validate(SIMD_PROBE);
    const name = simd ? 'worker-simd' : 'worker';
    // Both downloads run side by side.
    const wasm = fetch(`${name}_bg.wasm`);
    importScripts(`${name}.js`);
    /** @type {Bindings} */
    // @ts-expect-error The script above declares it.
    const bindings = wasm_bindgen; // eslint-disable-line no-undef
    const response = await wasm;
    if (!response.ok) throw new Error(`${name}_bg.wasm: status ${response.status}`);
    const [, { memory }] = await Promise.all([reportProgress(response.clone()), bindings({ module_or_path: response })]);
    const service = bindings.Service.start();
    for (const folder of PACK_FOLDERS) service.use_pack(folder, await savesData(folder));
    postMessage('ready');
    return { service, memory, readyAt: performance.now() };
  }

  /**
   * Bytes are a request, and `cancel` ends it. The text `bench NODES [trained]` is answered with
   * `benched NODES SECONDS MEMORY_BYTES SIGNATURE`, and `bench BLOCK FOLDER` of a pack likewise with slots and losses.
   * @param {Uint8Array | string} message
   * @param {number} arrivedAt
   */
  async function handle(message, arrivedAt) {
    const { service, memory, readyAt } = await loaded;
    // A request that came early has waited since the worker was made, which is when its time began.
    if (typeof message !== 'string') return service.serve(message, arrivedAt < readyAt ? readyAt : 0);
    if (message === 'cancel') return service.cancel();
    const [, number, kind = ''] = message.split(' ');
    const run = kind.startsWith('pack') ? service.bench_pack(kind, Number(number)) : service.bench(Number(number), kind === 'trained');
    const [nodes, seconds, signature] = await run;
    postMessage(`benched ${nodes} ${seconds} ${memory.buffer.byteLength} ${signature}`);
  }

  const loaded = load();
  /** @type {Promise<unknown>} */
  let queue = loaded.catch(fail);
  addEventListener('message', (event) => {
    const arrivedAt = performance.now();
    queue = queue.then(() => handle(event.data, arrivedAt)).catch(fail);
  });
  // A trap inside an asynchronous call surfaces here, and never settles that call.
  addEventListener('error', (event) => {
    event.preventDefault();
    fail(event.message);
  });
  addEventListener('unhandledrejection', (event) => fail(event.reason));
})();
