// Finds and starts the installed Chromium.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
// The same engine without a browser around it, which takes a quarter less time.
const SHELL = 'chromium-headless-shell';
const MAC_APPS = ['Google Chrome', 'Chromium'].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);

export function findChromium(isWhole) {
  const dirs = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = (isWhole ? NAMES : [SHELL, ...NAMES]).flatMap((name) => dirs.map((dir) => path.join(dir, name)));
  const found = process.env.CHROME ?? [...onPath, ...MAC_APPS].find(existsSync);
  if (!found) throw new Error('No Chromium or Chrome found: run scripts/test, or set CHROME to its path.');
  return found;
}

// Chromium reads only its last --disable-features, so this repeats what we need of Playwright's.
const DISABLED_FEATURES = [
  // The address bar's pop-ups, which cost a second of CPU for each new visitor.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // Calls home.
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  // What gets in the way of automation.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding',
];

/** The families that the layout is tested under, each with its file for fontconfig. Noto is tall, and DejaVu is wide. */
export const FONTS = process.platform === 'linux' ? ['Noto', 'DejaVu'] : ["the system's"];

/**
 * `isWhole` asks for a browser that can also install a page as an app. Without `hasPixels` it lays
 * out and paints a page but fills in no pixels, which saves a quarter of its work.
 */
export function launch({ font = FONTS[0], isWhole = false, hasPixels = true } = {}) {
  const env = { ...process.env, FONTCONFIG_FILE: fileURLToPath(new URL(`fonts/${font}.conf`, import.meta.url)) };
  const args = ['--disable-quic', `--disable-features=${DISABLED_FEATURES}`];
  if (!hasPixels) args.push('--force-gpu-mem-available-mb=0');
  return chromium.launch({ executablePath: findChromium(isWhole), args, env });
}
