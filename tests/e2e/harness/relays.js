// Relays on loopback: one that we did not write, and one that does as a test says.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { WebSocketServer } from 'ws';
import { until } from './game.js';
import { ROOT } from './server.js';

const LOOPBACK = '127.0.0.1';

/** Makes the server's page one that was built with these relays, as scripts/assemble writes it. */
export function useRelays(server, ...relays) {
  const list = relays.map(({ url }) => ` ${url}`).join('');
  server.intercept(/^index\.html$/, (page) =>
    page.toString().replace("connect-src 'self'", `$&${list}`).replace('name="relays" content="', `$&${list}`),
  );
}

async function freePort() {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function isListening(port) {
  const socket = connect(port, LOOPBACK);
  return once(socket, 'connect').then(() => true, () => false).finally(() => socket.destroy());
}

/** scripts/relay. After `kill`, `start` brings it back on its port with nothing of what it kept. */
export async function realRelay() {
  const port = await freePort();
  let stop = async () => {};
  const relay = {
    url: `ws://${LOOPBACK}:${port}`,
    async start() {
      const folder = mkdtempSync(path.join(tmpdir(), 'dokuz-tas-relay-'));
      const child = spawn(`${ROOT}/scripts/relay`, [port, folder], { stdio: 'ignore' });
      const ended = once(child, 'exit');
      stop = () => (child.kill('SIGKILL'), ended.then(() => rmSync(folder, { recursive: true, force: true })));
      await until(() => isListening(port), 'the relay to listen');
      return relay;
    },
    kill: () => stop(),
  };
  return relay.start();
}

const matches = (event, filters) =>
  filters.some(
    (filter) =>
      filter.kinds.includes(event.kind) &&
      filter['#d'].includes(event.tags[0][1]) &&
      (filter.authors?.includes(event.pubkey) ?? true),
  );

/**
 * It keeps each author's last state and checks no signature. Like real ones, it ignores a `REQ` equal
 * to an open one, and serves kind 30078 to nobody unless `servesOldKind` is set. A test can also set:
 * - `limit`, the events that it takes in a minute from all sockets together;
 * - `keeps` to false, for one that forgets;
 * - `refuse(frame)` to return the frame that answers in its place;
 * - `carry(send, frame)` to delay, double or drop what it sends.
 */
export async function scriptedRelay() {
  const server = new WebSocketServer({ host: LOOPBACK, port: 0 });
  await once(server, 'listening');
  const kept = new Map();
  const takenAt = [];
  const relay = {
    url: `ws://${LOOPBACK}:${server.address().port}`,
    connections: 0,
    heard: [],
    kept,
    keeps: true,
    servesOldKind: false,
    limit: Infinity,
    refuse: () => undefined,
    carry: (send) => send(),
    /** Sends to each subscription what `frameFor(id)` gives, as it is. */
    inject(frameFor) {
      for (const socket of server.clients) for (const id of socket.filters.keys()) socket.send(frameFor(id));
    },
    kill() {
      for (const socket of server.clients) socket.terminate();
      server.close();
    },
  };
  const send = (socket, frame) => relay.carry(() => socket.send(JSON.stringify(frame)), frame);

  function serve(socket, frame) {
    const [verb, subject, ...filters] = frame;
    const refusal = relay.refuse(frame);
    if (refusal) return send(socket, refusal);
    if (verb === 'CLOSE') return socket.filters.delete(subject);
    if (verb === 'REQ') {
      if (isDeepStrictEqual(socket.filters.get(subject), filters)) return undefined;
      if (!relay.servesOldKind && filters.some(({ kinds }) => kinds.includes(30_078))) return send(socket, ['CLOSED', subject, 'auth-required: private']);
      socket.filters.set(subject, filters);
      for (const event of kept.values()) if (matches(event, filters)) send(socket, ['EVENT', subject, event]);
      return send(socket, ['EOSE', subject]);
    }
    if (takenAt.filter((at) => at > Date.now() - 60_000).length >= relay.limit) return send(socket, ['OK', subject.id, false, 'rate-limited: slow down']);
    takenAt.push(Date.now());
    if (subject.kind >= 30_000 && relay.keeps) kept.set(subject.pubkey, subject);
    send(socket, ['OK', subject.id, true, '']);
    for (const other of server.clients) {
      for (const [id, wanted] of other.filters) if (matches(subject, wanted)) send(other, ['EVENT', id, subject]);
    }
  }

  server.on('connection', (socket) => {
    relay.connections += 1;
    socket.filters = new Map();
    socket.on('message', (text) => {
      relay.heard.push(text.toString());
      serve(socket, JSON.parse(text));
    });
  });
  return relay;
}
