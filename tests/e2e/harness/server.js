// A static file server like GitHub Pages: a sub-path, gzip, and no rewriting.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { Readable, pipeline } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const DIST = path.resolve(ROOT, process.env.DIST ?? 'dist');
export const TARGET = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
const SUB_PATH = '/some/game/';
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.jpg': 'image/jpeg',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/**
 * Serves `dir` on a free loopback port. The result has `url`, `requests` (each `{ file, bytes }`),
 * `dir` (assign to it to publish another build), `intercept` and `stop`.
 */
export async function serve({ dir = DIST, gzip = false } = {}) {
  const intercepts = new Set();
  const site = {
    dir,
    requests: [],
    /** Set it to answer a browser that has a file with 304. Otherwise each request shows in `requests`. */
    validates: false,
    /**
     * Answers files that match `pattern` with `reply(body)`: a status code, other bytes or a
     * stream, or a promise of them. Unlike Playwright's routes, this reaches workers. Returns its undo.
     */
    intercept(pattern, reply) {
      const entry = { pattern, reply };
      intercepts.add(entry);
      return () => intercepts.delete(entry);
    },
    stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      return closed;
    },
  };

  async function answer(file) {
    const body = await readFile(path.join(site.dir, file)).catch(() => 404);
    const intercept = [...intercepts].find(({ pattern }) => pattern.test(file));
    return intercept ? intercept.reply(body) : body;
  }

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.url);
    if (!pathname.startsWith(SUB_PATH)) return response.writeHead(404).end();
    const file = pathname.slice(SUB_PATH.length).replace(/(^|\/)$/, '$1index.html');
    const reply = await answer(file);
    if (typeof reply === 'number') return response.writeHead(reply).end();
    const headers = { 'Cache-Control': 'no-cache', 'Content-Type': TYPES[path.extname(file)] ?? 'application/octet-stream' };
    if (reply instanceof Readable) return pipeline(reply, response.writeHead(200, headers), () => {});
    if (site.validates) {
      headers.ETag = `"${createHash('sha1').update(reply).digest('hex')}"`;
      if (request.headers['if-none-match'] === headers.ETag) return response.writeHead(304, headers).end();
    }
    const body = gzip ? gzipSync(reply) : Buffer.from(reply);
    site.requests.push({ file, bytes: body.length });
    response.writeHead(200, { ...headers, 'Content-Length': body.length, ...(gzip && { 'Content-Encoding': 'gzip' }) });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  return site;
}
