export { keepVerifying as start } from './session.svelte';
