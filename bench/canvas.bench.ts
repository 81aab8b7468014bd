import type { Browser } from '@playwright/test';
import { openDeroule, serveOthers, type Contender } from './canvas/contenders';
import { dragCard, enterToIdea, pan, pinch } from './canvas/moves';
import { cameraOn, planOf, type BenchPlan } from './canvas/plans';
import { heapOf, SLOWDOWN, withBrowser, type Frames } from './support/browser';
import { report } from './support/measure';

type Others = Awaited<ReturnType<typeof serveOthers>>;

/** With all in view, the fingers move little, so that all stays in view. */
const VIEWS = {
  'all in view': { zoom: undefined, reach: 70, factor: 1.15 },
  'at title zoom': { zoom: 0.25, reach: 400, factor: 2 },
  'at reading zoom': { zoom: 0.9, reach: 400, factor: 2 },
};
type View = keyof typeof VIEWS;

/** Frames come in steps of 16.7 ms, give or take the clock's rounding. */
const JITTER = 1.02;

async function measure(contender: Contender, plan: BenchPlan, views: View[]) {
  const results = [];
  try {
    for (const view of views) {
      const { zoom, reach, factor } = VIEWS[view];
      const isTimed = view === 'all in view' && plan.cards.length === 2000;
      const firstDraw = await contender.start(cameraOn(plan, zoom), isTimed ? SLOWDOWN : 1);
      const heap = await heapOf(contender);
      const moves = { pan: await pan(contender, reach), pinch: await pinch(contender, factor) };
      results.push({ view, firstDraw, heap, ...moves });
    }
    return results;
  } finally {
    await contender.close();
  }
}

type Result = Awaited<ReturnType<typeof measure>>[number];

function compare(name: string, ours: number, theirs: number, most: number, unit = 'ms') {
  const figure = `${ours.toFixed(1)} against ${theirs.toFixed(1)} ${unit}`;
  const ratio = ours / theirs;
  report(name, `${figure} (×${ratio.toFixed(2)}, at most ×${most})`, ratio <= most * JITTER);
}

function compareFrames(name: string, ours: Result, theirs: Result, most: number) {
  for (const move of ['pan', 'pinch'] as const) {
    for (const figure of ['mean', 'p95'] as const) {
      compare(`${name}, ${move} ${figure}`, ours[move][figure], theirs[move][figure], most);
    }
  }
}

const shown = ({ mean, p95 }: Frames) => `${mean.toFixed(1)} ms (p95 ${p95.toFixed(1)})`;

async function againstThePeer(browser: Browser, others: Others) {
  const plan = planOf(2000);
  const views: View[] = ['all in view', 'at reading zoom'];
  const ours = await measure(await openDeroule(browser, plan), plan, views);
  const peer = await measure(await others.open('xyflow', plan), plan, views);
  const floor = await measure(await others.open('floor', plan), plan, views);
  views.forEach((view, index) => {
    const [mine, theirs, least] = [ours[index]!, peer[index]!, floor[index]!];
    const name = `2,000 cards ${view}, against xyflow`;
    compareFrames(name, mine, theirs, view === 'all in view' ? 1 / 5 : 1);
    if (view === 'all in view') {
      compare(`${name}, first draw`, mine.firstDraw, theirs.firstDraw, 1 / 5);
      compare(`${name}, heap`, mine.heap, theirs.heap, 1 / 4, 'MB');
    }
    console.log(`     the floor: pan ${shown(least.pan)}, pinch ${shown(least.pinch)}`);
  });
}

async function againstTheFloor(browser: Browser, others: Others) {
  const plan = planOf(10_000);
  const views = Object.keys(VIEWS) as View[];
  const ours = await measure(await openDeroule(browser, plan), plan, views);
  const floor = await measure(await others.open('floor', plan), plan, views);
  views.forEach((view, index) => {
    compareFrames(`10,000 cards ${view}, against the floor`, ours[index]!, floor[index]!, 1.5);
  });
}

async function costOfEdits(browser: Browser, count: number) {
  const plan = planOf(count);
  const app = await openDeroule(browser, plan);
  try {
    await app.start({ x: 300, y: -200, zoom: 0.9 });
    return { drag: await dragCard(app), enter: await enterToIdea(app) };
  } finally {
    await app.close();
  }
}

async function edits(browser: Browser) {
  const [small, large] = [await costOfEdits(browser, 20), await costOfEdits(browser, 10_000)];
  const name = '10,000 cards against 20';
  compare(`${name}, Enter to the idea on screen`, large.enter, small.enter, 1.5);
  for (const figure of ['mean', 'p95', 'drop'] as const) {
    compare(`${name}, dragging a card, ${figure}`, large.drag[figure], small.drag[figure], 1.5);
  }
}

// `npx tsx bench/canvas.bench.ts floor edits` runs only those parts.
const PARTS = { peer: againstThePeer, floor: againstTheFloor, edits };
const wanted = process.argv.slice(2);

await withBrowser(async (browser) => {
  const others = await serveOthers(browser);
  try {
    for (const [name, run] of Object.entries(PARTS)) {
      if (wanted.length === 0 || wanted.includes(name)) await run(browser, others);
    }
  } finally {
    await others.close();
  }
});
