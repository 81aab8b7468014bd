import type { Controls } from './controls';

const LONG_PRESS_MS = 500;
const TWO_FINGER_TAP_MS = 450;
/** A thumb that hammers the screen slips more than one that aims at a card. */
const TAP_SLIP_PX = 18;

export interface Surface extends Controls {
  /** Both are relative to the last call. */
  zoomBy(factor: number): void;
  scrollBy(pixels: number): void;
}

export interface Touch {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

type Phase = 'idle' | 'pressing' | 'holding' | 'scrolling' | 'two_fingers' | 'pinching' | 'spent';

const distance = (a: Touch, b: Touch): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Fingers on the scene. A press is known only when its finger lifts: it might start a pinch. */
export class Fingers {
  readonly #surface: Surface;
  readonly #down = new Map<number, { readonly start: Touch; now: Touch }>();
  #phase: Phase = 'idle';
  #startedAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  land(touch: Touch): void {
    this.#down.set(touch.id, { start: touch, now: touch });
    if (this.#down.size > 1) {
      const mayBeTap = this.#phase === 'pressing';
      this.#enter(this.#down.size > 2 ? 'spent' : mayBeTap ? 'two_fingers' : 'pinching');
      return;
    }
    this.#enter('pressing');
    this.#startedAt = touch.time;
    this.#timer = setTimeout(() => {
      this.#enter('holding');
      this.#surface.press('b', LONG_PRESS_MS);
    }, LONG_PRESS_MS);
  }

  move(touch: Touch): void {
    const finger = this.#down.get(touch.id);
    if (!finger) return;
    const [spread, last] = [this.#spread(), finger.now];
    finger.now = touch;
    if (distance(finger.start, touch) > TAP_SLIP_PX) {
      if (this.#phase === 'pressing') this.#enter('scrolling');
      if (this.#phase === 'two_fingers') this.#enter('pinching');
    }
    if (this.#phase === 'scrolling') this.#surface.scrollBy(last.y - touch.y);
    if (this.#phase === 'pinching') this.#surface.zoomBy(this.#spread() / spread);
  }

  lift({ id, time }: Touch): void {
    if (!this.#down.delete(id)) return;
    const phase = this.#phase;
    this.#enter(this.#down.size > 0 ? 'spent' : 'idle');
    if (phase === 'pressing') this.#surface.press('a');
    if (phase === 'two_fingers' && time - this.#startedAt <= TWO_FINGER_TAP_MS) {
      this.#surface.togglePause();
    }
  }

  /** The system took the fingers, or one was lost. Nothing is pressed. */
  cancel(): void {
    this.#down.clear();
    this.#enter('idle');
  }

  #spread(): number {
    const [first, second] = this.#down.values();
    return first && second ? Math.max(1, distance(first.now, second.now)) : 1;
  }

  #enter(phase: Phase): void {
    clearTimeout(this.#timer);
    if (this.#phase === 'holding') this.#surface.releaseB();
    this.#phase = phase;
  }
}
