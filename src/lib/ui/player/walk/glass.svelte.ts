import type { Attachment } from 'svelte/attachments';

/** A dialog makes the plan inert. Through its glass, fingers still move the camera, and nothing else. */
export const glass = $state<{ pane?: HTMLElement }>({});

export const asGlass: Attachment<HTMLElement> = (pane) => {
  glass.pane = pane;
  return () => (glass.pane = undefined);
};
