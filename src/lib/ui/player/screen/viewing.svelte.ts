import { recall, remember } from '$lib/ui/state/preferences';

const [SMALLEST, LARGEST] = [0.6, 2.2];
const bounded = (size: number): number => Math.min(LARGEST, Math.max(SMALLEST, size)) || 1;

/** How he watches scenes on this device. Only he moves any of it. */
class Viewing {
  secondTime = $state(false);
  /** Without one, the author's own text. */
  language = $state<string>();
  everyOptionOpen = $state(false);
  why = $state(false);
  #textSize = $state(bounded(recall('scene-text-size', 1)));

  get textSize(): number {
    return this.#textSize;
  }

  zoomBy(factor: number): void {
    this.#textSize = bounded(this.#textSize * factor);
    remember('scene-text-size', this.#textSize);
  }
}

export const viewing = new Viewing();
