// Keeps one whole build for offline play, and each data file from its first use on.
// See docs/internals/architecture.md.
'use strict';

/**
 * Filled in by scripts/assemble. `files` and `data` give the SHA-256 of each path.
 * @type {{ build: string, files: Record<string, string>, data: Record<string, string> }}
 */
const SITE = JSON.parse('@SITE@');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other sites under the same origin share the cache storage.
const CACHE_PREFIX = `dokuz-tas ${SCOPE} `;
const BUILD_CACHE = CACHE_PREFIX + SITE.build;
const DATA_CACHE = `${CACHE_PREFIX}data`;
const PAGE = 'index.html';
// Each build's own `SITE.data`, kept for the worker that follows it.
const DATA_LIST = 'data-list.json';
const STALL_MS = 20_000;
// The line counts as free once nothing has come for the player for this long.
const QUIET_MS = 1500;

// The line

// An update is installed by another worker than the one that serves the player.
const line = new BroadcastChannel(`${CACHE_PREFIX}line`);
let freeAt = Date.now() + QUIET_MS;
/** Ends the download that nobody waits for. */
let background = new AbortController();

function giveWay() {
  freeAt = Date.now() + QUIET_MS;
  background.abort();
}

function claimLine() {
  giveWay();
  line.postMessage(null);
}

/** A stream that takes in all that comes, so that a busy reader does not look like a stall. */
function unbounded(/** @type {Transformer} */ transformer) {
  return new TransformStream(transformer, undefined, { highWaterMark: Infinity });
}

/**
 * A fetch that fails when it stalls, however long it takes otherwise.
 * @param {string} url
 * @param {RequestCache} cache
 * @param {AbortController} controller
 */
async function download(url, cache, controller, onProgress = () => {}) {
  let timer = 0;
  const moved = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(new Error(`${url} stalled`)), STALL_MS);
    onProgress();
  };
  moved();
  const response = await fetch(url, { cache, signal: controller.signal });
  const watched = unbounded({
    transform(chunk, output) {
      moved();
      output.enqueue(chunk);
    },
    flush: () => clearTimeout(timer),
  });
  return new Response(response.body?.pipeThrough(watched), response);
}

// The copy

/** @type {'full' | 'failed' | undefined} Why the copy stopped growing. */
let trouble;
/** @type {Promise<void> | undefined} */
let filling;

/** @param {unknown} error */
function noteTrouble(error) {
  trouble = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'failed';
}

/**
 * Whether `response` is this build's `path`, and neither damaged nor another build's.
 * @param {string} path
 * @param {Response} response
 */
async function isGenuine(path, response) {
  if (!response.ok) return false;
  // Some hosts add to the pages that they serve.
  if (path === PAGE) return (await response.text()).includes(SITE.build);
  const digest = await crypto.subtle.digest('SHA-256', await response.arrayBuffer());
  const hash = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
  return hash === (SITE.files[path] ?? SITE.data[path]);
}

/**
 * A data file's key holds its hash, so an unchanged file outlives an update and a changed one does not.
 * @param {string} path
 */
function placeOf(path) {
  return Object.hasOwn(SITE.files, path)
    ? { cacheName: BUILD_CACHE, key: SCOPE + path }
    : { cacheName: DATA_CACHE, key: `${SCOPE}${path}?${SITE.data[path]}` };
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function put(path, response) {
  const { cacheName, key } = placeOf(path);
  await (await caches.open(cacheName)).put(key, response);
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function keep(path, response) {
  if (!(await isGenuine(path, response.clone()))) throw new Error(`${path} is damaged or of another build`);
  // With storage full, the file is still good for this visit.
  await put(path, response).catch(noteTrouble);
}

/**
 * Those of `paths` that are not in the caches, which anything on this origin can empty.
 * @param {string[]} paths
 */
async function missing(paths) {
  const names = new Set(paths.map((path) => placeOf(path).cacheName));
  const lists = await Promise.all([...names].map(async (name) => (await caches.open(name)).keys()));
  const keys = new Set(lists.flat().map(({ url }) => url));
  return paths.filter((path) => !keys.has(placeOf(path).key));
}

/** The languages that a page has asked for. */
const asked = new Set();

const languageOf = (/** @type {string} */ path) => /\/texts\/([^.]+)\./.exec(path)?.[1];

/** Of the catalogues, only those of the languages in use are kept. An update takes them over. */
async function filesToKeep() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== DATA_CACHE);
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const languages = new Set([undefined, ...asked, ...kept.flat().map(({ url }) => languageOf(pathOf(url)))]);
  return Object.keys(SITE.files).filter((path) => languages.has(languageOf(path)));
}

/** The engine comes first, as play needs it soonest. The page comes last, as it needs all the rest. */
async function missingOfBuild() {
  const rank = (/** @type {string} */ path) => (path === PAGE ? 2 : /worker-(loader|simd)/.test(path) ? 0 : 1);
  return missing((await filesToKeep()).sort((a, b) => rank(a) - rank(b)));
}

/**
 * @param {string} path
 * @param {AbortController} controller
 */
async function addToBuild(path, controller) {
  // The page's own address, since some hosts redirect index.html.
  const url = path === PAGE ? SCOPE : path;
  for (const cache of /** @type {const} */ (['default', 'reload'])) {
    const response = await download(url, cache, controller);
    if (await isGenuine(path, response.clone())) return put(path, response);
  }
  throw new Error(`${path} is missing or is not of ${SITE.build}`);
}

/** Downloads what the build lacks, one file at a time, and only while the line is free. */
async function fill() {
  const list = new Response(JSON.stringify(SITE.data));
  await (await caches.open(BUILD_CACHE)).put(`${SITE.build}/${DATA_LIST}`, list);
  for (let path; (path = (await missingOfBuild())[0]); ) {
    if (Date.now() < freeAt) {
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
      continue;
    }
    background = new AbortController();
    await addToBuild(path, background).catch((error) => {
      const gaveWay = background.signal.reason?.name === 'AbortError';
      if (!gaveWay) throw error;
    });
  }
}

/** Takes over what a page downloaded before this worker was there to see it. */
async function adoptData() {
  const cached = (/** @type {string} */ url) => fetch(url, { cache: 'only-if-cached', mode: 'same-origin' });
  // WebKit with no cache on disk goes to the network instead, and would download every file.
  if (await cached(`manifest.webmanifest?${Math.random()}`).then(({ ok }) => ok, () => false)) return;
  for (const path of await missing(Object.keys(SITE.data))) {
    await cached(path).then((response) => keep(path, response)).catch(() => {});
  }
}

/**
 * What the caches hold now, as the game's `OfflineCopy` names it. A variant's data is in the folders
 * that bear its id. Its pack is downloaded apart from that.
 * @param {string} variant
 */
async function stateOfCopy(variant) {
  if (!Object.hasOwn(SITE.files, PAGE)) return 'impossible';
  if ((await missingOfBuild()).length > 0) return trouble ?? 'saving';
  const lacking = await missing(Object.keys(SITE.data).filter((path) => path.includes(`/${variant}/`) && !PACK_ROOTS.includes(path)));
  if (lacking.length === 0) return 'whole';
  return trouble === 'full' ? 'full' : 'playable';
}

/**
 * Tells a page how the copy stands, and goes on with it unless it has met trouble.
 * @param {{ build: string, language: string, variant: string, retry: boolean, unseen: boolean, logo: string }} question
 *   `unseen`: the page has been running without this worker.
 * @param {MessagePort} reply
 */
async function tendCopy({ build, language, variant, retry, unseen, logo }, reply) {
  asked.add(language);
  if (retry) trouble = undefined;
  if (unseen && build === SITE.build) await worker.clients.claim();
  await adoptOwners([SCOPE + OWNER_FILE, logo].filter(Boolean));
  const state = await stateOfCopy(variant).catch(() => 'failed');
  reply.postMessage(state);
  if (state === 'saving') {
    filling ??= fill().catch(noteTrouble).finally(() => (filling = undefined));
    await filling;
  }
  if (unseen) await adoptData();
}

// The owner's files

const OWNER_FILE = 'site.json';
const OWNER_CACHE = `dokuz-tas-site ${SCOPE} owner`;
// Shorter than the page's own patience.
const OWNER_PATIENCE_MS = 1000;

/** @param {string} url */
async function renewOwners(url) {
  const response = await fetch(url, { cache: 'no-cache' });
  // That a file is gone is news too, but a host's bad moment is not.
  if (!response.ok && response.status !== 404) throw new Error(`${url}: status ${response.status}`);
  await (await caches.open(OWNER_CACHE)).put(url, response.clone()).catch(noteTrouble);
  return response;
}

/**
 * They change without a new build, so the copy serves only when the host is slow or away.
 * @param {FetchEvent} event
 */
async function serveOwners(event) {
  const fresh = renewOwners(event.request.url);
  event.waitUntil(fresh.catch(() => {}));
  const kept = await caches.match(event.request.url, { cacheName: OWNER_CACHE });
  if (!kept) return fresh;
  return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, OWNER_PATIENCE_MS, kept))]);
}

/**
 * Keeps those that a page got before this worker was there, or has not shown yet.
 * @param {string[]} urls
 */
function adoptOwners(urls) {
  const adopt = async (/** @type {string} */ url) => (await caches.match(url, { cacheName: OWNER_CACHE })) ?? renewOwners(url);
  return Promise.race([Promise.allSettled(urls.map(adopt)), new Promise((resolve) => setTimeout(resolve, OWNER_PATIENCE_MS))]);
}

// The packs

const PACK_PREFIX = `dokuz-tas-pack ${SCOPE} `;
const PACK_ROOTS = Object.keys(SITE.data).filter((path) => path.startsWith('data/pack/'));
/** The blocks of any pack that play has needed. */
const RECENT_CACHE = `${PACK_PREFIX}${PACK_ROOTS.map((root) => SITE.data[root]).join(' ')} recent`;
/**
 * The blocks of a download of one whole pack, whose addresses end in `WHOLE`.
 * @param {string} path Any file of that pack.
 */
const wholeCache = (path) => `${PACK_PREFIX}${SITE.data[path.replace(/[^/]*$/, 'root.bin')]} whole`;
const WHOLE = '?whole';
const MOST_RECENT_BLOCKS = 1000;
// Listing a cache is slow, so it is trimmed only this often.
const BLOCKS_BETWEEN_TRIMS = 50;
let recentBlocks = 0;

/** @param {Cache} cache */
async function dropOldestBlocks(cache) {
  const surplus = (await cache.keys()).slice(0, BLOCKS_BETWEEN_TRIMS - MOST_RECENT_BLOCKS);
  await Promise.all(surplus.map((request) => cache.delete(request)));
}

/**
 * Blocks are kept unchecked. Whoever reads one checks it, and asks again with `reload` if it is damaged.
 * @param {string} path
 * @param {FetchEvent} event
 */
async function serveBlock(path, event) {
  const [recent, whole] = await Promise.all([RECENT_CACHE, wholeCache(path)].map((name) => caches.open(name)));
  const { url, cache: mode } = event.request;
  const ofWhole = await whole.match(path + WHOLE);
  const isForWhole = ofWhole || url.endsWith(WHOLE);
  const kept = isForWhole ? ofWhole : await recent.match(path);
  if (kept && mode !== 'reload') return kept;
  const response = await download(path, mode === 'reload' ? mode : 'no-cache', new AbortController(), claimLine);
  if (!response.ok) return response;
  if (isForWhole) return whole.put(path + WHOLE, response.clone()).then(() => response, (error) => (noteTrouble(error), Response.error()));
  const trim = () => (recentBlocks++ % BLOCKS_BETWEEN_TRIMS === 0 ? dropOldestBlocks(recent) : undefined);
  event.waitUntil(recent.put(path, response.clone()).then(trim, () => {}));
  return response;
}

async function dropOtherPacks() {
  const current = [RECENT_CACHE, ...PACK_ROOTS.map(wholeCache)];
  const stale = (await caches.keys()).filter((name) => name.startsWith(PACK_PREFIX) && !current.includes(name));
  await Promise.all(stale.map((name) => caches.delete(name)));
}

// Updates

/**
 * An update stores the whole build or fails, which leaves the previous one in charge. The first
 * worker has no build to spare, and takes charge at once to see what the player is waiting for.
 */
async function install() {
  if (worker.registration.active) await fill();
}

async function dropOtherBuilds() {
  await caches.open(BUILD_CACHE);
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  // Names come oldest first. A later build may be installing, and a tab may still run the last whole one.
  const older = names.slice(0, names.indexOf(BUILD_CACHE)).filter((name) => name !== DATA_CACHE);
  const pages = await Promise.all(older.map((cacheName) => caches.match(PAGE, { cacheName })));
  const previous = pages.map(Boolean).lastIndexOf(true);
  await Promise.all(older.filter((_, index) => index !== previous).map((name) => caches.delete(name)));

  const data = await caches.open(DATA_CACHE);
  const current = new Set(Object.keys(SITE.data).map((path) => placeOf(path).key));
  const stale = (await data.keys()).filter(({ url }) => !current.has(url));
  await Promise.all(stale.map((request) => data.delete(request)));
}

/**
 * A page that is still starting asks the waiting build to take over. It does so only if no other
 * tab could have a game running on the old one.
 * @param {MessagePort} reply
 */
async function takeOverIfAlone(reply) {
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const alone = tabs.filter(({ url }) => pathOf(url) === PAGE).length <= 1;
  reply.postMessage(alone);
  if (alone) await worker.skipWaiting();
}

/**
 * Whether an engine of the previous build asks for a file that this build has changed.
 * @param {string} path
 * @param {Request} request
 */
async function wouldMixBuilds(path, request) {
  const folder = pathOf(request.referrer).split('/')[0];
  const list = folder !== SITE.build && (await caches.match(`${folder}/${DATA_LIST}`));
  return list && (await list.json())[path] !== SITE.data[path];
}

// Serving

/**
 * Downloads a file that the player is waiting for, and keeps it. The bytes flow as they come, so
 * that progress shows, but a wrong file never ends well.
 * @param {string} path
 * @param {RequestCache} cache
 * @param {FetchEvent} event
 */
async function relay(path, cache, event) {
  const controller = new AbortController();
  const from = (/** @type {RequestCache} */ cache) => download(event.request.url, cache, controller, claimLine);
  const response = await from(cache).catch(() => from('force-cache'));
  if (!response.ok || !response.body) return response;
  /** @type {BlobPart[]} */
  const chunks = [];
  const { readable, writable } = unbounded({
    transform(chunk, output) {
      chunks.push(chunk);
      output.enqueue(chunk);
    },
    flush: () => keep(path, new Response(new Blob(chunks), response)),
  });
  event.waitUntil(response.body.pipeTo(writable).catch(() => {}));
  return new Response(readable, response);
}

/**
 * @param {string} path
 * @param {FetchEvent} event
 */
async function serveData(path, event) {
  if (await wouldMixBuilds(path, event.request)) return Response.error();
  if (event.request.cache === 'reload') return relay(path, 'reload', event);
  const { cacheName, key } = placeOf(path);
  return (await caches.match(key, { cacheName })) ?? relay(path, 'no-cache', event);
}

/**
 * @param {string} path
 * @param {FetchEvent} event
 */
async function serveBuildFile(path, event) {
  // A file in a build's folder is the same in whichever cache it is found.
  if (!path.startsWith('build-')) return (await caches.match(path, { cacheName: BUILD_CACHE })) ?? fetch(event.request);
  const isOwn = Object.hasOwn(SITE.files, path);
  return (await caches.match(path)) ?? (isOwn ? relay(path, 'default', event) : fetch(event.request));
}

/** @param {string} url */
function pathOf(url) {
  return url.startsWith(SCOPE) ? url.slice(SCOPE.length).replace(/[?#].*/, '') || PAGE : '';
}

line.addEventListener('message', giveWay);

worker.addEventListener('install', (event) => event.waitUntil(install()));

// Every request waits until this is done.
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherBuilds().then(dropOtherPacks).then(() => worker.clients.claim())));

worker.addEventListener('message', (event) => {
  const [reply] = event.ports;
  event.waitUntil(event.data === 'take over' ? takeOverIfAlone(reply) : tendCopy(event.data, reply));
});

worker.addEventListener('fetch', (event) => {
  if (event.request.method !== 'GET') return;
  const path = pathOf(event.request.url);
  if (/^data\/pack\/(.+\/)?\d/.test(path) || event.request.url.endsWith(WHOLE)) event.respondWith(serveBlock(path, event));
  else if (path === OWNER_FILE || (path && event.request.url.endsWith('?logo'))) event.respondWith(serveOwners(event));
  else if (Object.hasOwn(SITE.data, path)) event.respondWith(serveData(path, event));
  else if (Object.hasOwn(SITE.files, path) || path.startsWith('build-')) event.respondWith(serveBuildFile(path, event));
});
