// Loaded in one piece, just after the jot field.
export { default as StoriesPanel } from '../stories/StoriesPanel.svelte';
export { default as Dock } from './Dock.svelte';
export { default as Notices } from './Notices.svelte';
export { default as TopBar } from './TopBar.svelte';
