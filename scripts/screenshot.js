// Photographs the build in dist/ into target/screenshots/.
// Usage: node scripts/screenshot.js [LINK] [--size 360x640]... [--theme dark]... [--click SELECTOR]... [--name NAME]
import { parseArgs } from 'node:util';
import { launch } from '../tests/e2e/harness/browser.js';
import { startSession } from '../tests/e2e/harness/session.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', multiple: true, default: ['360x640', '1280x800'] },
    theme: { type: 'string', multiple: true, default: ['light'] },
    click: { type: 'string', multiple: true, default: [] },
    name: { type: 'string', default: 'shot' },
  },
});

const browser = await launch();
const session = await startSession(browser);
try {
  for (const size of values.size) {
    for (const colorScheme of values.theme) {
      const [width, height] = size.split('x').map(Number);
      const game = await session.open(positionals[0], { viewport: { width, height }, colorScheme });
      for (const selector of values.click) await game.page.locator(selector).first().click();
      await game.page.waitForLoadState('networkidle');
      // Nothing announces that a screen loaded on demand has finished drawing.
      if (values.click.length > 0) await game.page.waitForTimeout(1500);
      console.log(await game.screenshot(`${values.name}-${size}-${colorScheme}`));
    }
  }
} finally {
  await session.finish().finally(() => browser.close());
}
