import type { Controls } from './controls';
import { confirmInMenu, moveInMenu } from './menu';

/** Buttons of the standard mapping. */
const [A, B, START, UP, DOWN] = [0, 1, 9, 12, 13];
const STICK_TILT = 0.6;

function buttonsDown(): Set<number> {
  const down = new Set<number>();
  for (const pad of navigator.getGamepads?.() ?? []) {
    pad?.buttons.forEach(({ pressed }, button) => pressed && down.add(button));
    const tilt = pad?.axes[1] ?? 0;
    if (Math.abs(tilt) > STICK_TILT) down.add(tilt < 0 ? UP : DOWN);
  }
  return down;
}

/** Gamepads send no events: they are read once a frame. A button down at the start is no press. */
export function listenToGamepads(root: HTMLElement, controls: Controls): () => void {
  let before = buttonsDown();
  let frame = requestAnimationFrame(function poll() {
    frame = requestAnimationFrame(poll);
    const [was, now] = [before, buttonsDown()];
    before = now;
    const pressed = (button: number): boolean => now.has(button) && !was.has(button);
    if (pressed(A) && !confirmInMenu(root)) controls.press('a');
    if (pressed(B)) controls.press('b');
    if (was.has(B) && !now.has(B)) controls.releaseB();
    if (pressed(START)) controls.togglePause();
    if (pressed(UP)) moveInMenu(root, -1);
    if (pressed(DOWN)) moveInMenu(root, 1);
  });
  return () => cancelAnimationFrame(frame);
}
