import { on } from 'svelte/events';
import { Fingers, type Surface, type Touch } from './fingers';

const [LEFT, RIGHT] = [0, 2];

const touchOf = (event: PointerEvent): Touch => ({
  id: event.pointerId,
  x: event.clientX,
  y: event.clientY,
  time: event.timeStamp,
});

/** Only pointer events are heard, so that a tap and its click cannot count as two presses. */
export function listenToPointers(stage: HTMLElement, surface: Surface): () => void {
  const fingers = new Fingers(surface);

  function down(event: PointerEvent): void {
    if (event.target instanceof Element && event.target.closest('button, [data-scrolls]')) return;
    if (event.pointerType !== 'mouse') {
      // The first finger on the glass: any that we still count never reported its lifting.
      if (event.isPrimary) fingers.cancel();
      fingers.land(touchOf(event));
    } else if (event.button === LEFT) surface.press('a');
    else if (event.button === RIGHT) surface.press('b');
  }

  function up(event: PointerEvent): void {
    if (event.pointerType === 'mouse') surface.releaseB();
    else fingers.lift(touchOf(event));
  }

  const stops = [
    on(stage, 'pointerdown', down),
    on(stage, 'contextmenu', (event) => event.preventDefault()),
    on(window, 'pointermove', (event) => fingers.move(touchOf(event))),
    on(window, 'pointerup', up),
    on(window, 'pointercancel', () => fingers.cancel()),
    () => fingers.cancel(),
  ];
  return () => stops.forEach((stop) => stop());
}

/**
 * Drops the click of a finger that landed before these buttons were there: the tap that passed a
 * line must not also press what appears under it.
 */
export function dropStrayClicks(menu: HTMLElement): () => void {
  let landedHere = false;
  const click = (event: MouseEvent): void => {
    if (event.detail > 0 && !landedHere) event.stopPropagation();
  };
  const stops = [
    on(menu, 'pointerdown', () => (landedHere = true), { capture: true }),
    on(menu, 'click', click, { capture: true }),
  ];
  return () => stops.forEach((stop) => stop());
}
