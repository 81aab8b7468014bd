import type { IncomingMessage } from 'node:http';
import type { GameSource } from './master/source';
import type { NotebookStore } from './notebook/store';

/**
 * What the routes work on. The command builds it and hangs it on each request. The two are bundled
 * apart, so `instanceof` does not hold across this line: outcomes cross it as data.
 */
export interface Site {
  readonly game: GameSource;
  readonly notebook: NotebookStore;
}

export interface SiteRequest extends IncomingMessage {
  site?: Site;
}
