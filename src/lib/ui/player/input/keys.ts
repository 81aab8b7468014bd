import { on } from 'svelte/events';
import type { Controls } from './controls';
import { confirmInMenu, moveInMenu } from './menu';

const [A_KEYS, B_KEY, PAUSE_KEY] = [['Enter', ' '], 'Backspace', 'Escape'];

const matches = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.matches(selector);

/** Key repeat and unlisted keys are no press. */
export function listenToKeys(root: HTMLElement, controls: Controls): () => void {
  function actionOf(event: KeyboardEvent): (() => void) | undefined {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return undefined;
    if (key === PAUSE_KEY) return () => controls.togglePause();
    if (matches(event, 'input, textarea, select')) return undefined;
    if (key === B_KEY) return () => controls.press('b');
    if (key === 'ArrowDown') return () => moveInMenu(root, 1);
    if (key === 'ArrowUp') return () => moveInMenu(root, -1);
    if (!A_KEYS.includes(key)) return undefined;
    const { target } = event;
    if (target instanceof HTMLButtonElement && target.tabIndex >= 0) return () => target.click();
    return () => confirmInMenu(root) || controls.press('a');
  }

  function down(event: KeyboardEvent): void {
    const dialog = event.target instanceof Element && event.target.closest('dialog');
    if (dialog && !dialog.contains(root)) return;
    const action = actionOf(event);
    if (!action) return;
    // The plan lies underneath, where the same keys deselect and delete.
    event.stopPropagation();
    event.preventDefault();
    if (!event.repeat) action();
  }

  const stops = [
    on(window, 'keydown', down, { capture: true }),
    on(window, 'keyup', ({ key }) => key === B_KEY && controls.releaseB(), { capture: true }),
  ];
  return () => stops.forEach((stop) => stop());
}
