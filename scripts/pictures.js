// Remakes the committed pictures from static/icons/icon.svg and the build in dist/.
// Usage: node scripts/pictures.js [icons] [preview] [readme]    (default: all)
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { launch } from '../tests/e2e/harness/browser.js';
import { ROOT } from '../tests/e2e/harness/server.js';
import { startSession } from '../tests/e2e/harness/session.js';

const GAME = '#moves=d6,f4,d2,b4,g4,d7,e4,d5,c4,d3,a4,b2,b6,f6,f2,e3,a1,c3xg4&white=human&black=5';

const browser = await launch();
const session = await startSession(browser);

async function icon(name, size, { margin = 0 } = {}) {
  const svg = await readFile(path.join(ROOT, 'static/icons/icon.svg'), 'utf8');
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: ${margin}%; background: ${margin ? '#efe3cf' : 'none'}">${svg}`);
  await page.screenshot({ path: path.join(ROOT, 'static/icons', name), omitBackground: true });
}

async function photograph(file, lang, width, height) {
  const game = await session.open(`${GAME}&lang=${lang}`, { viewport: { width, height } });
  await game.page.waitForLoadState('networkidle');
  await game.screenshot(file, { path: path.join(ROOT, file), quality: 85 });
}

const PICTURES = {
  async icons() {
    await icon('icon-192.png', 192);
    await icon('icon-512.png', 512);
    // Launchers crop this one to any shape that holds the middle 80%.
    await icon('icon-maskable.png', 512, { margin: 17 });
  },
  preview: () => photograph('static/icons/preview.jpg', 'tr', 1200, 630),
  readme: () => photograph('docs/screenshot.jpg', 'en', 1280, 800),
};

try {
  const chosen = process.argv.slice(2);
  for (const name of chosen.length > 0 ? chosen : Object.keys(PICTURES)) await PICTURES[name]();
} finally {
  await session.finish().finally(() => browser.close());
}
