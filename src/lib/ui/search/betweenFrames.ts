/** Short enough to leave most of a frame to the page, on a slow tablet too. */
const SLICE_MS = 5;

/** Runs long work a few milliseconds at a time, between frames. Returns how to give it up. */
export function betweenFrames<Result>(
  work: Iterator<void, Result>,
  done: (result: Result) => void,
): () => void {
  // A message comes back at once, where a timer would wait at least 4 ms.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    const deadline = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < deadline) step = work.next();
    if (!step.done) return port2.postMessage(null);
    port1.close();
    done(step.value);
  };
  port2.postMessage(null);
  return () => {
    port1.onmessage = null;
    port1.close();
  };
}
