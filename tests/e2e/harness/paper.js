// What a printer would put on paper, read back by Poppler.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import jsQR from 'jsqr';
import { ROOT } from './server.js';

export const LANGUAGES = readdirSync(`${ROOT}/static/texts`).map((name) => name.replace('.po', ''));
const DOTS_AN_INCH = 150;

/** The page on A4: its `text` with a form feed after each sheet, and a `picture` of the first one's corner or all of it. */
export async function printed(page) {
  const input = await page.pdf({ format: 'A4' });
  const poppler = (program, ...flags) => execFileSync(program, flags.map(String), { input, maxBuffer: Infinity });
  const dots = (mm) => Math.round((mm / 25.4) * DOTS_AN_INCH);
  return {
    text: poppler('pdftotext', '-layout', '-', '-').toString(),
    picture: ({ widthMm = 0, heightMm = 0 } = {}) =>
      poppler('pdftoppm', '-gray', '-r', DOTS_AN_INCH, '-l', 1, '-W', dots(widthMm), '-H', dots(heightMm), '-'),
  };
}

/** The text of the QR code in a `picture`. */
export function scan(picture) {
  const [width, height] = picture.toString('latin1', 0, 20).split(/\s/).slice(1, 3).map(Number);
  const greys = picture.subarray(-width * height);
  const pixels = Uint8ClampedArray.from({ length: 4 * greys.length }, (_, index) => greys[index >> 2]);
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}
