import type { Trying } from '$lib/verify/fixes/trial';

/** Runs a job to its end, without pausing between trials. */
export function completed<Result>(job: Trying<Result>): Result {
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
  }
}
