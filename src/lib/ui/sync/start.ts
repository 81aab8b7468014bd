import { askToPersist } from './persistence.svelte';
import { session } from './session';

export function start(): void {
  void session.start();
  askToPersist();
}
