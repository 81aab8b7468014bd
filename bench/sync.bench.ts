import type { Browser, Page } from '@playwright/test';
import { readPcFile, writePcFile } from '$lib/sync/file';
import { merge } from '$lib/sync/merge/merge';
import { httpPc } from '$lib/sync/pc/httpPc';
import { syncRound } from '$lib/sync/round';
import type { Row } from '$lib/sync/rows';
import { MemoryStore } from '../tests/simulation/memoryStore';
import { startServer } from '../tests/support/server';
import { openTablet, slow, withBrowser } from './support/browser';
import { median, percentile, report, reportScaling } from './support/measure';

const LARGE = 10_000;

/** A chain of cards that have all been synced. `editor` has since rewritten a line of every tenth. */
function rowsOf(cards: number, editor?: 'A' | 'B'): Row[] {
  const row = (key: string, record: Row['current']['record']): Row => {
    const version = { clock: { A: 1 }, record };
    return { key, current: version, agreed: version, bases: [] };
  };
  return Array.from({ length: cards }, (_, at) => {
    const place = { x: (at % 100) * 300, y: Math.floor(at / 100) * 240 };
    const fields = { title: `Idée ${at}`, text: 'Bob entre.\nIl a faim.', place };
    const card = row(`cards/c${at}`, fields);
    const arrow = row(`arrows/a${at}`, { from: `c${Math.max(0, at - 1)}`, to: `c${at}` });
    if (!editor || at % 10 > 0) return at > 0 ? [card, arrow] : [card];
    const text = editor === 'A' ? 'Bob arrive.\nIl a faim.' : 'Bob entre.\nIl a soif.';
    const current = { clock: { A: 1, [editor]: 2 }, record: { ...fields, text } };
    return [{ ...card, current }, arrow];
  }).flat();
}

function merging(cards: number) {
  const rows = new Map(rowsOf(cards, 'A').map((row) => [row.key, row]));
  const text = writePcFile(rowsOf(cards, 'B'), {});
  return () => {
    const file = readPcFile(text);
    const merged = new Map(rows);
    for (const row of merge(rows, file.versions, 'A').rows) merged.set(row.key, row);
    return [file, merged, writePcFile([...merged.values()], file.extras)];
  };
}

async function idleRound() {
  const server = await startServer({ notebook: writePcFile(rowsOf(LARGE), {}) });
  const realFetch = globalThis.fetch;
  try {
    const pc = httpPc({ origin: server.url, language: 'en' });
    const round = { store: new MemoryStore('C'), pc, now: Date.now };
    await syncRound(round);
    const seen: string[] = [];
    let bytes = 0;
    globalThis.fetch = async (url, init) => {
      const response = await realFetch(url, init);
      bytes += String(init?.body ?? '').length + (await response.clone().arrayBuffer()).byteLength;
      seen.push(`${init?.method} ${response.status}`);
      return response;
    };
    const { kind } = await syncRound(round);
    const figure = `${seen.join(', ')}, ${bytes} bytes of body`;
    report('a sync of 10,000 cards with nothing new', figure, kind === 'synced' && bytes === 0);
  } finally {
    globalThis.fetch = realFetch;
    await server.dispose();
  }
}

/** Jots short lines until `isOver`. Times each key to its frame, and each line to the disk. */
async function jotting(page: Page, isOver: (lines: number) => boolean | Promise<boolean>) {
  const timings = await page.evaluateHandle(() => {
    const found = { keys: [] as number[], saves: [] as number[] };
    let enteredAt = 0;
    document.onkeydown = ({ timeStamp, key }) => {
      if (key === 'Enter') enteredAt = timeStamp;
      requestAnimationFrame(() => found.keys.push(performance.now() - timeStamp));
    };
    // The journal is cleared once the edit is in IndexedDB.
    Storage.prototype.removeItem = function (key) {
      found.saves.push(performance.now() - enteredAt);
      Reflect.deleteProperty(this, key);
    };
    return found;
  });
  await page.getByRole('textbox').focus();
  for (let lines = 0; !(await isOver(lines)); lines++) {
    await page.keyboard.type('Bob a faim\n', { delay: 30 });
  }
  const { keys, saves } = await timings.jsonValue();
  const [p95, worst] = [percentile(keys, 0.95)!, Math.max(...keys)];
  return { count: keys.length, p95, worst, save: median(saves)! };
}

async function typingOn(browser: Browser, cards: number) {
  const server = await startServer({ notebook: writePcFile(rowsOf(cards), {}) });
  const tablet = await openTablet(browser);
  const { page } = tablet;
  try {
    await page.goto(`${server.url}/jot`);
    await page.locator('[data-sync=synced]').waitFor();
    await slow(tablet);
    await server.stop();
    await page.route('**/api/**', (route) => route.abort());
    const alone = await jotting(page, (lines) => lines >= 12);

    server.writeNotebook(writePcFile(rowsOf(cards, 'B'), {}));
    await server.start();
    await page.unrouteAll();
    let written = false;
    page.context().on('response', (it) => (written ||= it.request().method() === 'PUT'));
    await page.evaluate(() => dispatchEvent(new Event('online')));
    const syncing = await jotting(page, (lines) => lines >= 12 && written);

    await page.reload();
    const opening = page.getByText('Ouverture…');
    await page.locator('[data-sync]').waitFor();
    const loading = await jotting(page, async (lines) => lines > 0 && !(await opening.count()));
    return { alone, syncing, loading };
  } finally {
    await page.context().close();
    await server.dispose();
  }
}

reportScaling(
  'reading, merging and writing 2,000 then 20,000 cards',
  merging(2000),
  merging(20_000),
);
await idleRound();
await withBrowser(async (browser) => {
  const [small, large] = [await typingOn(browser, 20), await typingOn(browser, LARGE)];
  const ms = (value: number) => `${value.toFixed(0)} ms`;
  report(
    'Enter to the idea on disk, 20 then 10,000 cards',
    `${ms(small.alone.save)} → ${ms(large.alone.save)}`,
    large.alone.save <= 1.5 * small.alone.save,
  );
  for (const phase of ['syncing', 'loading'] as const) {
    const { count, p95, worst } = large[phase];
    report(
      `a key to its frame, while ${phase} 10,000 cards`,
      `${count} keys, p95 ${ms(p95)}, worst ${ms(worst)} (at rest: p95 ${ms(large.alone.p95)})`,
      p95 <= 100,
    );
  }
});
