let announce: () => void;

/** The page's first frame is on screen, so the jot field takes keys: the rest may now load. */
export const settled = new Promise<void>((resolve) => (announce = resolve));

const HIDDEN_PAGE_WAIT_MS = 300;

/** Called once the first page is mounted. A hidden page gets no frame, and must not wait for one. */
export function settleAfterFirstFrame(): void {
  requestAnimationFrame(() => setTimeout(announce));
  setTimeout(announce, HIDDEN_PAGE_WAIT_MS);
}

/** Storage, sync and the offline copy start as soon as this has loaded. */
export const background = settled.then(() => import('./background'));
