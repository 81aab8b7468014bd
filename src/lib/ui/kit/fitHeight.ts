import type { Attachment } from 'svelte/attachments';

/** Makes a text area as tall as its text. Only browsers without `field-sizing` have to measure. */
export const fitHeight =
  (text: () => string): Attachment<HTMLTextAreaElement> =>
  (area) => {
    area.style.setProperty('field-sizing', 'content');
    if (CSS.supports('field-sizing', 'content')) return;
    text();
    area.style.height = 'auto';
    area.style.height = `${area.scrollHeight + area.offsetHeight - area.clientHeight}px`;
  };
