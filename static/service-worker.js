// Keeps one whole build for offline play, and each data file from its first use on.
// See docs/offline.md.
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

/** @param {string} path */
async function downloadBuildFile(path) {
  // The page's own address, since some hosts redirect index.html and a redirect cannot be replayed.
  const url = path === PAGE ? SCOPE : path;
  for (const cache of /** @type {const} */ (['default', 'reload'])) {
    const response = await fetch(url, { cache });
    if (await isGenuine(path, response.clone())) return { path, response };
  }
  throw new Error(`${path} is missing or is not of ${SITE.build}`);
}

/** Stores the whole build or fails, which leaves the previous one in charge. */
async function install() {
  const files = await Promise.all(Object.keys(SITE.files).map(downloadBuildFile));
  const cache = await caches.open(BUILD_CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
  await cache.put(`${SITE.build}/${DATA_LIST}`, new Response(JSON.stringify(SITE.data)));
}

/**
 * The key holds the hash, so an unchanged file outlives an update and a changed one does not.
 * @param {string} path
 */
function dataKey(path) {
  return `${SCOPE}${path}?${SITE.data[path]}`;
}

/**
 * A few small data files come with the build. A copy that was fetched again goes before that one.
 * @param {string} path
 */
async function keptData(path) {
  return (await caches.match(dataKey(path), { cacheName: DATA_CACHE })) ?? caches.match(path, { cacheName: BUILD_CACHE });
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function keepData(path, response) {
  if (!(await isGenuine(path, response.clone()))) throw new Error(`${path} is damaged or of another build`);
  // With storage full, the file is still good for this visit.
  await (await caches.open(DATA_CACHE)).put(dataKey(path), response).catch(() => {});
}

/** Takes over what a first visit downloaded before this worker was there to see it. */
async function adoptData() {
  const adopt = async (/** @type {string} */ path) => {
    if (!(await keptData(path))) await keepData(path, await fetch(path, { cache: 'only-if-cached', mode: 'same-origin' }));
  };
  await Promise.allSettled(Object.keys(SITE.data).map(adopt));
}

async function dropOtherBuilds() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  // Names come oldest first. A later build may be installing, and a tab may still run the last one.
  const older = names.slice(0, names.indexOf(BUILD_CACHE)).filter((name) => name !== DATA_CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));

  const data = await caches.open(DATA_CACHE);
  const current = new Set(Object.keys(SITE.data).map(dataKey));
  const stale = (await data.keys()).filter(({ url }) => !current.has(url));
  await Promise.all(stale.map((request) => data.delete(request)));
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

/**
 * @param {string} path
 * @param {FetchEvent} event
 */
async function serveData(path, event) {
  if (await wouldMixBuilds(path, event.request)) return Response.error();
  const distrusted = event.request.cache === 'reload';
  const kept = !distrusted && (await keptData(path));
  if (kept) return kept;

  const response = await fetch(path, { cache: distrusted ? 'reload' : 'no-cache' }).catch(() =>
    fetch(path, { cache: 'force-cache' }),
  );
  if (!response.ok || !response.body) return response;
  const checked = keepData(path, response.clone());
  event.waitUntil(checked.catch(() => {}));
  // The bytes flow as they come, so that progress shows, but a wrong file never ends well.
  return new Response(response.body.pipeThrough(new TransformStream({ flush: () => checked })), response);
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function serveBuildFile(path, request) {
  // A file in a build's folder is the same in whichever cache it is found.
  const where = path.startsWith('build-') ? {} : { cacheName: BUILD_CACHE };
  return (await caches.match(path, where)) ?? fetch(request);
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

/** @param {string} url */
function pathOf(url) {
  return url.startsWith(SCOPE) ? url.slice(SCOPE.length).replace(/[?#].*/, '') || PAGE : '';
}

worker.addEventListener('install', (event) => event.waitUntil(install()));

worker.addEventListener('activate', (event) => {
  event.waitUntil(dropOtherBuilds().then(adoptData).then(() => worker.clients.claim()));
});

worker.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));

worker.addEventListener('fetch', (event) => {
  if (event.request.method !== 'GET') return;
  const path = pathOf(event.request.url);
  if (Object.hasOwn(SITE.data, path)) event.respondWith(serveData(path, event));
  else if (Object.hasOwn(SITE.files, path) || path.startsWith('build-')) {
    event.respondWith(serveBuildFile(path, event.request));
  }
});
