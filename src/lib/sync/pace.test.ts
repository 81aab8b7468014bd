import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Pace, PACE_MS } from './pace';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function paced({ reached = true, visible = true } = {}) {
  const times: number[] = [];
  const start = Date.now();
  const round = async () => times.push(Date.now() - start) > 0 && reached;
  return { times, pace: new Pace(round, () => visible) };
}

it('polls only while visible', async () => {
  const [shown, hidden] = [paced(), paced({ visible: false })];
  await Promise.all([shown.pace.now(), hidden.pace.now()]);
  await vi.advanceTimersByTimeAsync(2 * PACE_MS.poll);
  expect([shown.times, hidden.times]).toEqual([[0, PACE_MS.poll, 2 * PACE_MS.poll], [0]]);
});

it('waits for a pause in typing, but not for ever', async () => {
  const { pace, times } = paced();
  for (let key = 0; key < 50; key++) {
    pace.afterEdit();
    await vi.advanceTimersByTimeAsync(100);
  }
  await vi.advanceTimersByTimeAsync(PACE_MS.pause);
  expect(times).toEqual([PACE_MS.poll, 4900 + PACE_MS.pause]);
});

it('backs off while the PC is away, up to a limit', async () => {
  const { pace, times } = paced({ reached: false });
  await pace.now();
  await vi.advanceTimersByTimeAsync(300_000);
  const gaps = times.slice(1).map((time, index) => time - times[index]!);
  expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
  expect([gaps[0], gaps.at(-1)]).toEqual([PACE_MS.firstRetry, PACE_MS.longestRetry]);
});
