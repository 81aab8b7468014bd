// What the plan's page shows around its jot field. It loads in one piece.
import { keepVerifying } from '../verify/session.svelte';

export { default as PlanView } from '../plan/PlanView.svelte';
export { default as StoriesPanel } from '../stories/StoriesPanel.svelte';
export { default as Dock } from './Dock.svelte';
export { default as Notices } from './Notices.svelte';
export { default as TopBar } from './TopBar.svelte';

keepVerifying();
