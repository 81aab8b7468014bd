/** The buttons that arrows and a gamepad move through: a choice, the pause, the end. */
function menuButtons(root: HTMLElement): HTMLElement[] {
  const menu = [...root.querySelectorAll('[data-menu]')].at(-1);
  return [...(menu?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
}

export function moveInMenu(root: HTMLElement, by: 1 | -1): void {
  const buttons = menuButtons(root);
  const at = buttons.findIndex((button) => button === document.activeElement);
  root.dataset.steered = '';
  buttons.at(at < 0 ? 0 : (at + by) % buttons.length)?.focus();
}

/** Presses the menu's focused button. False when there is no menu. */
export function confirmInMenu(root: HTMLElement): boolean {
  const buttons = menuButtons(root);
  const focused = buttons.find((button) => button === document.activeElement);
  root.dataset.steered = '';
  if (focused) focused.click();
  else buttons[0]?.focus();
  return buttons.length > 0;
}
