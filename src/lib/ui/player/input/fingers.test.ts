import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Fingers } from './fingers';

let heard: string[];
let fingers: Fingers;
const at = (id: number, x: number, y = 0) => ({ id, x, y, time: Date.now() });

beforeEach(() => {
  vi.useFakeTimers();
  heard = [];
  fingers = new Fingers({
    press: (button) => heard.push(button),
    releaseB: () => heard.push('release'),
    togglePause: () => heard.push('pause'),
    zoomBy: (factor) => heard.push(`×${factor}`),
    scrollBy: (pixels) => heard.push(`${pixels}px`),
  });
});
afterEach(() => void vi.useRealTimers());

it.each([
  [499, ['a']],
  [500, ['b', 'release']],
])('reads a finger that stays %i ms', (time, meaning) => {
  fingers.land(at(1, 0));
  vi.advanceTimersByTime(time);
  fingers.lift(at(1, 0));
  vi.runAllTimers();
  expect(heard).toEqual(meaning);
});

it('takes neither finger of a pinch for a press, however long they stay', () => {
  fingers.land(at(1, 0));
  fingers.land(at(2, 100));
  fingers.move(at(2, 200));
  fingers.lift(at(2, 200));
  vi.advanceTimersByTime(2000);
  fingers.lift(at(1, 0));
  expect(heard).toEqual(['×2']);
});

it.each([
  [100, ['pause']],
  [900, []],
])('reads two fingers that stay %i ms', (time, meaning) => {
  fingers.land(at(1, 0));
  fingers.land(at(2, 100));
  vi.advanceTimersByTime(time);
  fingers.lift(at(1, 0));
  fingers.lift(at(2, 100));
  expect(heard).toEqual(meaning);
});

it('scrolls with a finger that slides, and presses nothing', () => {
  fingers.land(at(1, 0, 100));
  fingers.move(at(1, 0, 60));
  fingers.lift(at(1, 0, 60));
  expect(heard).toEqual(['40px']);
});

it('lets go of B when the system takes the finger', () => {
  fingers.land(at(1, 0));
  vi.advanceTimersByTime(600);
  fingers.cancel();
  fingers.lift(at(1, 0));
  expect(heard).toEqual(['b', 'release']);
});
