import fc from 'fast-check';
import { readMaster } from '$lib/game/read';
import { demoMaster } from '../tests/support/games';
import { anyQuest, masterOf } from '../tests/support/randomGames';
import { startServer } from '../tests/support/server';
import { openTablet, slow, withBrowser } from './support/browser';
import { report, reportScaling } from './support/measure';

/** What a finger feels as a freeze, on a processor slowed four times. */
const FREEZE_MS = 200;
const KEY_EVERY_MS = 25;

const plots = fc.sample(anyQuest, { seed: 1, numRuns: 20 });
const bytesOf = (master: object) => Buffer.from(JSON.stringify(master));
const megabytes = (bytes: Buffer) => `${(bytes.length / 2 ** 20).toFixed(1)} MB`;

/** The same twenty quests over and over. Each waits on the last, which is the hardest case. */
const storyOf = (quests: number) =>
  masterOf(
    Array.from({ length: quests }, (_, index) => ({
      ...plots[index % plots.length]!,
      waits: true,
    })),
  );

/** As in a real game, most of it tells no story. */
function withScenery(master: object, count: number) {
  const frames = Array.from({ length: 12 }, (_, index) => ({ x: 32 * index, y: 0, seconds: 0.08 }));
  const visual = (index: number) => [
    `visual_${index}`,
    { display_name: `Visual ${index}`, sheet: `res://art/${index}.png`, frames },
  ];
  return {
    ...master,
    visuals: Object.fromEntries(Array.from({ length: count }, (_, index) => visual(index))),
  };
}

for (const [name, make] of [
  ['quests', (scale: number) => storyOf(40 * scale)],
  ['scenery', (scale: number) => withScenery(demoMaster(), 2200 * scale)],
] as const) {
  const [small, large] = [bytesOf(make(1)), bytesOf(make(10))];
  reportScaling(
    `read ${megabytes(small)} then ${megabytes(large)} of ${name}`,
    () => readMaster(small),
    () => readMaster(large),
  );
}

const large = bytesOf(withScenery(storyOf(40), 21_500));
const server = await startServer();
try {
  await withBrowser(async (browser) => {
    const tablet = await openTablet(browser);
    const { page } = tablet;
    await page.goto(server.url);
    await page.getByText('Le cheval affamé').first().waitFor();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await slow(tablet);

    const quest = [...readMaster(large).quests.values()][0]!.name;
    const arrival = await page.evaluateHandle((wanted) => {
      const seen = { longestWait: 0, start: performance.now(), shownAt: Infinity };
      addEventListener('keydown', ({ timeStamp }) => {
        const now = performance.now();
        seen.longestWait = Math.max(seen.longestWait, now - timeStamp);
        if (document.querySelector('nav')?.textContent.includes(wanted))
          seen.shownAt = Math.min(seen.shownAt, now);
      });
      return seen;
    }, quest);
    server.writeMaster(large);
    await page.evaluate(() => dispatchEvent(new Event('online')));
    // Real keys, sent without waiting for the page.
    const pressing = setInterval(
      () => void page.keyboard.press('Shift').catch(() => undefined),
      KEY_EVERY_MS,
    );
    // The verifier and the store get the game after it shows: keep listening for a while.
    await page.waitForFunction((seen) => performance.now() > seen.shownAt + 3000, arrival, {
      polling: 250,
    });
    clearInterval(pressing);
    const { longestWait, start, shownAt } = await arrival.jsonValue();
    const figure = `a key waits ${longestWait.toFixed(0)} ms at most, shown after ${((shownAt - start) / 1000).toFixed(1)} s`;
    report(`a master of ${megabytes(large)} arrives in the app`, figure, longestWait <= FREEZE_MS);
  });
} finally {
  await server.dispose();
}
