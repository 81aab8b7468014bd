import { twoFingers } from './navigating';
import { pressing, type FirstTap } from './pressing';
import type { Finger, GestureState, Pair, Press, Surface } from './state';

const IDLE: GestureState = { name: 'idle' };

/** Hands what the fingers do to the current state, and keeps the state that it answers with. */
export class Gestures {
  readonly #surface: Surface;
  readonly #firstTap: FirstTap = {};
  #state = IDLE;
  /** Forgotten once a second finger has joined it: only the first two may tap. */
  #press: Press | undefined;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  get state(): GestureState {
    return this.#state;
  }

  get isIdle(): boolean {
    return this.#state === IDLE;
  }

  down(press: Press): void {
    this.#surface.viewport.stop();
    this.#surface.intents.closeMenu();
    this.#press = press;
    this.#state = pressing(this.#surface, press, this.#firstTap);
  }

  drag(finger: Finger): void {
    this.#enter(this.#state.drag?.(finger));
  }

  move(finger: Finger): void {
    this.#enter(this.#state.move?.(finger));
  }

  hold(): void {
    this.#enter(this.#state.hold?.());
  }

  /** Whatever one finger was doing, a second calls it off and takes the camera. */
  secondFinger(fingers: Pair): void {
    this.#state.abandon?.();
    this.#state = twoFingers(this.#surface, fingers, this.#press);
    this.#press = this.#firstTap.target = undefined;
  }

  pinch(fingers: Pair): void {
    this.#enter(this.#state.pinch?.(fingers));
  }

  oneLeft(left: Finger): void {
    this.#enter(this.#state.oneLeft?.(left));
  }

  release(finger: Finger, taps: number): void {
    this.#end().release?.(finger, taps);
  }

  cancel(): void {
    this.#end().abandon?.();
  }

  #enter(next: GestureState | undefined): void {
    this.#state = next ?? this.#state;
  }

  #end(): GestureState {
    const last = this.#state;
    this.#state = IDLE;
    this.#press = undefined;
    return last;
  }
}
