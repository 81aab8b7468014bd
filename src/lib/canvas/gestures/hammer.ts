import Hammer from 'hammerjs';
import { DOUBLE_TAP, DRAG_DISTANCE, LONG_PRESS_TIME } from '../thresholds';

/** What one pointer event turned out to be. */
export interface Recognised {
  drag?: boolean;
  pinch?: boolean;
  /** 1 for a tap, 2 for the second of a double tap. */
  taps?: number;
}

/** The parts of Hammer's pointer input that its typings leave out. */
interface PointerInput {
  handler(event: object): void;
  destroy(): void;
}

/**
 * The only module that knows Hammer. It is fed the events that `Pointers` lets through, and is
 * asked only what kind of gesture they make: its deltas jump when a finger lifts or is cancelled.
 */
export class Recogniser {
  readonly #manager: HammerManager;
  readonly #input: PointerInput;
  #found: Recognised = {};

  constructor(element: HTMLElement, onHold: () => void) {
    const still = DRAG_DISTANCE + 1;
    const recognisers = [
      new Hammer.Pan({ direction: Hammer.DIRECTION_ALL, threshold: DRAG_DISTANCE }),
      // Below zero, so that two fingers that keep their distance still carry the plan.
      new Hammer.Pinch({ threshold: -1 }),
      new Hammer.Press({ time: LONG_PRESS_TIME, threshold: still }),
      new Hammer.Tap({
        time: Infinity,
        threshold: still,
        interval: DOUBLE_TAP.time,
        posThreshold: DOUBLE_TAP.distance,
      }),
    ];
    const inputClass = Hammer.PointerEventInput;
    this.#manager = new Hammer.Manager(element, { inputClass, touchAction: 'none' });
    this.#input = (this.#manager as unknown as { input: PointerInput }).input;
    this.#input.destroy();
    recognisers.forEach((recogniser, index) => {
      this.#manager.add(recogniser).recognizeWith(recognisers.slice(0, index));
    });

    // Hammer reads the clock as it handles an event, so a slow frame would spoil a double tap.
    this.#manager.on('hammer.input', (input) => (input.timeStamp = input.srcEvent.timeStamp));
    this.#manager.on('panstart panmove', () => (this.#found.drag = true));
    this.#manager.on('pinchstart pinchmove', () => (this.#found.pinch = true));
    this.#manager.on('tap', ({ tapCount }) => (this.#found.taps = tapCount));
    this.#manager.on('press', onHold);
  }

  read(event: PointerEvent, type = event.type): Recognised {
    const { pointerId, pointerType, clientX, clientY, timeStamp, target } = event;
    this.#found = {};
    // Hammer heeds only the main button, and the middle one must pan.
    const button = 0;
    this.#input.handler({
      type,
      pointerId,
      pointerType,
      clientX,
      clientY,
      timeStamp,
      target,
      button,
    });
    return this.#found;
  }

  destroy(): void {
    this.#manager.destroy();
  }
}
