import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Patience, Stuck } from './patience';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it('gives up on a slow job, then leaves it the time that it needs', async () => {
  const patience = new Patience(10_000);
  const attempt = async () => {
    const job = new Promise((resolve) => setTimeout(resolve, 15_000, 'done'));
    const ending = patience.wait(job).catch((error: unknown) => error);
    await vi.advanceTimersByTimeAsync(15_000);
    return ending;
  };
  expect(await attempt()).toBeInstanceOf(Stuck);
  expect(await attempt()).toBe('done');
  expect(vi.getTimerCount()).toBe(0);
});
