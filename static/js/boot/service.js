// The page's end of the line to the service worker.
import { isEmbedded, site } from './site.js';

/** A frame keeps nothing, and a sandboxed one may not even ask. Plain HTTP and some private windows have none. */
export const workers = isEmbedded ? undefined : navigator.serviceWorker;
export const SETTLE_MS = 500;

/** This site's own, and not that of another one further up the path. */
export async function ownRegistration() {
  const registration = await workers?.getRegistration();
  return registration?.scope === site ? registration : undefined;
}

/**
 * @param {ServiceWorker} worker
 * @param {unknown} message
 */
export function ask(worker, message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
}
