export const mean = (values: number[]) => values.reduce((a, b) => a + b, 0) / values.length;

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values: number[]) => percentile(values, 0.5);

function heapAfterCollecting() {
  // Twice: what the first pass finds dead may hold more until the second.
  globalThis.gc?.();
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

/** The median time of a warmed-up job, and the heap that its result keeps alive. */
export function cost(job: () => unknown, runs = 5) {
  // Every result is kept: one freed during the next run would be taken off that run's cost.
  const kept = [job()];
  const samples = Array.from({ length: runs }, () => {
    const heap = heapAfterCollecting();
    const start = performance.now();
    kept.push(job());
    const ms = performance.now() - start;
    return { ms, mb: (heapAfterCollecting() - heap) / 2 ** 20 };
  });
  return { ms: median(samples.map((it) => it.ms)), mb: median(samples.map((it) => it.mb)) };
}

/** Prints a figure against its target. A miss fails the run. */
export function report(name: string, figure: string, holds: boolean) {
  console.log(`${holds ? 'ok  ' : 'MISS'} ${name}: ${figure}`);
  if (!holds) process.exitCode = 1;
}

/** Ten times the input may cost at most twelve times the time and the memory. */
export function reportScaling(name: string, small: () => unknown, tenfold: () => unknown) {
  const [large, base] = [cost(tenfold), cost(small)];
  for (const [unit, label] of [
    ['ms', 'time'],
    ['mb', 'memory'],
  ] as const) {
    const ratio = large[unit] / base[unit];
    const figure = `${base[unit].toFixed(1)} → ${large[unit].toFixed(1)} ${unit === 'mb' ? 'MB' : unit}`;
    report(`${name}, ${label}`, `${figure} (×${ratio.toFixed(1)})`, ratio <= 12);
  }
}
