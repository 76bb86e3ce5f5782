// Starts the game or says why it cannot. scripts/assemble bundles this folder into index.html, in syntax
// that old browsers run too.
import { readOwner, watchLogo } from '../owner.js';
import { keepAwake } from './awake.js';
import { typeDigits } from './digits.js';
import { download } from './download.js';
import { anticipate, firstPaint, giveWayToGame } from './first-paint.js';
import { noticeCrash, noticeTrap, show } from './notices.js';
import { holdsFull, keepOffline, offlineCopy } from './offline.js';
import { asksForEmbed, isEmbedded, languages, site } from './site.js';
import { hasWebAssembly, isRecent } from './support.js';
import { fullWasTried, loadFull, startFull, takeHandover } from './takeover.js';
import { forgetTexts, guessLanguage, loadTexts, prefetchTexts } from './texts.js';
import { noticeUpdate, takeUpdate } from './updates.js';
import { ignore, pause } from './wait.js';

// The offline copy begins only once the board and the engine have had the connection.
const OFFLINE_DELAY_MS = 3000;
// No game waits longer for site.json. What comes later shows from the next drawing on.
const OWNER_PATIENCE_MS = 1500;

/** The game reads each of the owner's values from a meta element. */
async function meetOwner() {
  for (const [key, content] of Object.entries(await readOwner(site, languages))) {
    document.head.append(Object.assign(document.createElement('meta'), { name: `owner-${key}`, content }));
  }
  anticipate(guessLanguage());
}

const ownerIsKnown = Promise.race([meetOwner(), pause(OWNER_PATIENCE_MS)]);

/** @param {'app' | 'full'} name */
async function run(name) {
  /** @type {HTMLElement | undefined} */
  let stalled;
  // There is nothing else to do meanwhile, so a stalled download may still arrive.
  const onStall = () => (stalled = show('failed'));
  const [{ glue, module }] = await Promise.all([download(name, onStall), ownerIsKnown]);
  await glue.default({ module_or_path: module });
  if (stalled) stalled.hidden = true;
}

/** @param {'failed' | 'old'} excuse what to say if the game does not load */
async function start(excuse) {
  if (await takeUpdate().catch(ignore)) return location.reload();
  const isFull = isEmbedded || (await holdsFull().catch(ignore));
  ownerIsKnown.then(() => prefetchTexts(isFull ? 'all' : 'board'));
  try {
    await run(isFull ? 'full' : 'app');
  } catch (error) {
    if (!noticeTrap(error)) show(excuse);
    console.error(error);
    return;
  }
  addEventListener('error', (event) => noticeTrap(event.error));
  addEventListener('unhandledrejection', (event) => noticeTrap(event.reason));
  // Begun sooner, the copy would download the full program side by side with the page.
  await Promise.all([pause(OFFLINE_DELAY_MS), isFull || fullWasTried]);
  keepOffline();
}

/** @param {'unsupported' | 'old'} notice */
function refuse(notice) {
  const box = show(notice, () => {
    box.hidden = true;
    firstPaint.hidden = false;
    start('old');
  });
  ownerIsKnown.then(() => prefetchTexts('board'));
}

Object.assign(window, { forgetTexts, keepAwake, loadFull, loadTexts, noticeCrash, noticeUpdate, offlineCopy, startFull, takeHandover });
document.documentElement.toggleAttribute('data-embed', isEmbedded);
addEventListener('hashchange', () => asksForEmbed() !== isEmbedded && location.reload());
addEventListener('beforeinput', typeDigits);
anticipate(guessLanguage());
giveWayToGame();
watchLogo();
if (!hasWebAssembly()) refuse('unsupported');
else if (isRecent()) start('failed');
else refuse('old');
