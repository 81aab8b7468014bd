/** Draws the PNG icons from `static/icons/icon.svg`. Run it after changing that file. */
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../tests/support/chromium';

const rounded = readFileSync('static/icons/icon.svg', 'utf8');
/** iOS and Android cut the corners themselves. */
const square = rounded.replace(/ rx="\d+"/, '');
/** Android may keep only a circle of four fifths of the width. */
const maskable = square.replace('id="mark"', 'transform-origin="center" transform="scale(0.78)"');

const ICONS = [
  { name: 'icon-192', size: 192, svg: rounded },
  { name: 'icon-512', size: 512, svg: rounded },
  { name: 'maskable-512', size: 512, svg: maskable },
  { name: 'apple-touch-icon', size: 180, svg: square },
];

const browser = await chromium.launch(chromiumOptions);
const page = await browser.newPage();
for (const { name, size, svg } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: `static/icons/${name}.png`, omitBackground: true });
}
await browser.close();
