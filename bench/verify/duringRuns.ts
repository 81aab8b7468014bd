import { Worker } from 'node:worker_threads';
import type { Browser } from '@playwright/test';
import { startServer } from '../../tests/support/server';
import { notebookFile, stories, tangle } from '../../tests/support/verifier/shapes';
import { carryCard } from '../canvas/moves';
import { framesDuring, openTablet, slow, type Frames, type Tablet } from '../support/browser';
import { median, report } from '../support/measure';

const ROUNDS = 5;
const ACT_MS = 1000;
/** The frames of the tap that starts a run, with its toast, are not the verifier's doing. */
const TAP_MS = 300;

/** With tangles enough for a run to outlast a sentence or a drag. */
function slowNotebook() {
  const [notebook, knotted] = [stories(10_000), tangle(24, 30)];
  for (const [id, card] of knotted.cards)
    notebook.cards.set(`t${id}`, { ...card, place: undefined });
  for (const [id, { from, to }] of knotted.arrows)
    notebook.arrows.set(`t${id}`, { from: `t${from}`, to: `t${to}` });
  return notebookFile(notebook);
}

async function typeALine(tablet: Tablet) {
  const { page } = tablet;
  await page.locator('form textarea').fill('');
  return framesDuring(tablet, () => page.keyboard.type('Il revient', { delay: ACT_MS / 12 }));
}

const restOfRun = ({ page }: Tablet) =>
  page.locator('[data-verification]').evaluate(async (button) => {
    const start = performance.now();
    await new Promise((resolve) =>
      new MutationObserver(resolve).observe(button, { attributeFilter: ['data-verification'] }),
    );
    return performance.now() - start;
  });

/** The floor: on two cores, whatever else computes takes time from the page and its compositor. */
async function besideABusyThread(act: () => Promise<Frames>) {
  const thread = new Worker('for (;;);', { eval: true, execArgv: [] });
  try {
    return await act();
  } finally {
    await thread.terminate();
  }
}

const middle = (all: Frames[], figure: keyof Frames) => median(all.map((it) => it[figure]))!;
const told = (all: Frames[]) =>
  `${middle(all, 'mean').toFixed(1)} / ${middle(all, 'p95').toFixed(0)} ms`;

/** Offline, so that the verifier alone works beside the page. */
export async function reportFramesDuringRuns(browser: Browser) {
  const server = await startServer({ notebook: slowNotebook() });
  const tablet = await openTablet(browser);
  const { page } = tablet;
  const status = (word: string) => page.locator(`[data-verification=${word}]`);
  try {
    await page.goto(server.url);
    await page.locator('[data-verification=fresh][aria-label*="100 alertes"]').tap();
    await page.getByRole('button', { name: 'Écarter' }).first().tap();
    await page.keyboard.press('Escape');
    await page.locator('[data-sync=synced]').waitFor();
  } finally {
    await server.dispose();
  }
  await slow(tablet);

  // Any busy thread slows a drag by about half, so a drag is held to that floor.
  for (const [name, act, heldTo] of [
    ['typing', typeALine, 'resting'],
    ['dragging', (it: Tablet) => carryCard(it, { ms: ACT_MS, ending: 'touchCancel' }), 'crowded'],
  ] as const) {
    const [resting, crowded, running]: Frames[][] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      await status('fresh').waitFor();
      resting.push(await act(tablet));
      crowded.push(await besideABusyThread(() => act(tablet)));
      await page.locator('[title=Annuler]:enabled, [title=Rétablir]:enabled').tap();
      await status('stale').waitFor();
      const length = restOfRun(tablet);
      await page.waitForTimeout(TAP_MS);
      running.push(await act(tablet));
      if ((await length) < TAP_MS + ACT_MS) throw new Error(`The run ended before the ${name}.`);
    }
    report(
      `${name} at 10,000 cards, mean / p95 frame`,
      `${told(resting)} at rest, ${told(crowded)} beside any busy thread, ${told(running)} during a run`,
      middle(running, 'mean') <= 1.5 * middle({ resting, crowded }[heldTo], 'mean'),
    );
  }
}
