import type { IncomingMessage } from 'node:http';
import type { GameSource } from './master/source';
import type { NotebookStore } from './notebook/store';
import type { PairingCodes } from './pairing/codes';
import type { Devices } from './pairing/devices';

/** How a tablet finds the PC. */
export interface Invitation {
  readonly setup: string;
  readonly app: string;
  /** For a device that cannot find the PC by its name. */
  readonly appByNumber: readonly string[];
  readonly authority?: { readonly title: string; readonly fingerprint: string };
}

/** What the routes work on. The command builds it, and hangs it on each request. */
export interface Site {
  /** Which port the request came by: the PC's own, or the tablets'. Never the caller's address. */
  readonly entrance: 'pc' | 'lan';
  readonly game: GameSource;
  readonly notebook: NotebookStore;
  readonly devices: Devices;
  readonly codes: PairingCodes;
  /** Only with `--lan`. */
  readonly invitation?: () => Invitation;
}

export interface SiteRequest extends IncomingMessage {
  site?: Site;
}
