// What every page needs once its jot field takes keys. It loads in one piece.
import { keepOffline } from '../offline/keepOffline';
import { session } from '../sync/session';
import { askToPersist } from '../sync/persistence.svelte';

export { default as UpdatePrompt } from '../offline/UpdatePrompt.svelte';
export { default as SyncNotice } from '../sync/SyncNotice.svelte';
export { default as SyncStatus } from '../sync/SyncStatus.svelte';

void session.start();
askToPersist();
keepOffline();
