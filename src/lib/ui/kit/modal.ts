import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Opens a dialog. `onclose` hears of the system closing it, not of its making way for another. */
export const modal =
  (onclose: () => void): Attachment<HTMLDialogElement> =>
  (dialog) => {
    const stop = on(dialog, 'close', onclose);
    dialog.showModal();
    // Left on the first button, the focus would make Enter close the dialog.
    dialog.querySelector<HTMLElement>('[data-focus]')?.focus();
    return () => {
      stop();
      dialog.close();
    };
  };
