import { setTimeout as wait } from 'node:timers/promises';
import { offset, type Point } from '../../tests/support/touch';
import { framesDuring, type Frames, type Tablet } from '../support/browser';
import { median } from '../support/measure';
import { MIDDLE } from './plans';

const GESTURE_MS = 2000;
const REPORT_MS = 12;

type Ending = 'touchEnd' | 'touchCancel';

interface Manner {
  ms?: number;
  ending?: Ending;
}

/** Fingers follow a path in real time, as on glass: they do not wait for a slow page. */
async function play(
  tablet: Tablet,
  fingersAt: (turn: number) => Point[],
  { ms = GESTURE_MS, ending = 'touchEnd' }: Manner = {},
): Promise<Frames> {
  const send = (type: 'touchStart' | 'touchMove' | Ending, points: Point[]) =>
    tablet.cdp.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ id, ...point })),
    });
  const frames = await framesDuring(tablet, async () => {
    const sent = [send('touchStart', fingersAt(0))];
    const start = performance.now();
    for (let share = 0; share < 1;) {
      await wait(REPORT_MS);
      share = Math.min(1, (performance.now() - start) / ms);
      sent.push(send('touchMove', fingersAt(2 * Math.PI * share)));
    }
    await Promise.all(sent);
  });
  await wait(150);
  await send(ending, []);
  await wait(500);
  return frames;
}

const eight = (from: Point, reach: number, turn: number) =>
  offset(from, reach * Math.sin(turn), 0.6 * reach * Math.sin(2 * turn));

export const pan = (tablet: Tablet, reach: number) =>
  play(tablet, (turn) => [eight(MIDDLE, reach, turn)]);

/** In and out, then back: `factor` is how far each way. */
export const pinch = (tablet: Tablet, factor: number) =>
  play(tablet, (turn) => {
    const spread = 100 * factor ** Math.sin(turn);
    return [offset(MIDDLE, 0, -spread), offset(MIDDLE, 0, spread)];
  });

/** The time from each such event to the end of the first frame after it where `isShown` holds. */
async function watchDelays({ page }: Tablet, type: 'keydown' | 'pointerup') {
  return page.evaluateHandle((type) => {
    const delays: number[] = [];
    const measure = async (event: Event) => {
      const text =
        event.target instanceof HTMLElement && 'value' in event.target && event.target.value;
      const isShown = () =>
        !text ||
        [...document.querySelectorAll('[data-loose]')].some((it) =>
          it.textContent.includes(String(text)),
        );
      do await new Promise(requestAnimationFrame);
      while (!isShown());
      await new Promise((resolve) => setTimeout(resolve));
      delays.push(performance.now() - event.timeStamp);
    };
    addEventListener(type, measure, { capture: true });
    return delays;
  }, type);
}

export async function enterToIdea(tablet: Tablet) {
  const field = tablet.page.getByRole('textbox', { name: 'Jet d’idée' });
  await field.focus();
  const delays = await watchDelays(tablet, 'keydown');
  for (let count = 0; count < 11; count++) {
    await tablet.page.keyboard.insertText(`Une idée de plus, la ${count}e`);
    await wait(150);
    await tablet.page.keyboard.press('Enter');
    await wait(250);
  }
  return median(await delays.jsonValue())!;
}

const middleCard = ({ page }: Tablet) =>
  page.evaluate((middle) => {
    const centres = [...document.querySelectorAll('[data-card]')]
      .map((card) => card.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
    const away = ({ x, y }: Point) => Math.hypot(x - middle.x, y - middle.y);
    return centres.sort((a, b) => away(a) - away(b))[0]!;
  }, MIDDLE);

/** Round the middle of the screen, and back to where it was. */
export async function carryCard(tablet: Tablet, manner?: Manner) {
  const at = await middleCard(tablet);
  return play(tablet, (turn) => [eight(at, 200, turn)], manner);
}

/** Carries a card, then drops it aside several times. */
export async function dragCard(tablet: Tablet) {
  const { cdp } = tablet;
  let at = await middleCard(tablet);
  const frames = await carryCard(tablet);

  const delays = await watchDelays(tablet, 'pointerup');
  for (let count = 0; count < 7; count++) {
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at] });
    at = offset(at, count % 2 ? 24 : -24, 0);
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [at] });
    await wait(120);
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await wait(250);
  }
  return { ...frames, drop: median(await delays.jsonValue())! };
}
