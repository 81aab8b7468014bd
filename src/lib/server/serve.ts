import { stat } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { cannotRead, Failure } from './failure';
import { guarded, isLoopbackName } from './http/gate';
import { listenOnLoopback, portOf, stopListening } from './http/listen';
import { GameSource, type GameOrigin } from './master/source';
import { lockFolder } from './notebook/lock';
import { NotebookStore } from './notebook/store';
import { canonicalPath } from './places';
import { sha256 } from './reading';
import type { Site } from './site';
import { ifMissing } from './systemErrors';

export interface Serving {
  readonly game: GameOrigin;
  readonly folder: string;
  /** The folder is the demo's own. */
  readonly demoFolder: boolean;
  readonly port: number;
}

export interface RunningServer {
  readonly site: Site;
  readonly address: string;
  /** Lets a write under way finish. */
  stop(): Promise<void>;
}

/** The data folder need not exist yet: the first write makes it. */
export async function checkDataFolder(folder: string): Promise<void> {
  const stats = await stat(folder)
    .catch(ifMissing)
    .catch((error: unknown) => Promise.reject(cannotRead('notebook', folder, error)));
  if (stats && !stats.isDirectory()) throw new Failure((words) => words.notAFolder(folder));
}

export async function openSite({ game, folder, demoFolder }: Serving): Promise<Site> {
  await checkDataFolder(folder);
  const name = demoFolder ? 'demo' : sha256(canonicalPath(folder)).slice(0, 16);
  const notebook = new NotebookStore(folder, name);
  const { master } = game;
  if (master && canonicalPath(master).startsWith(canonicalPath(notebook.path))) {
    throw new Failure((words) => words.masterIsNotebook(master));
  }
  return { game: new GameSource(game), notebook };
}

/** Opens the ports and takes the folder, or throws a `Failure` and leaves nothing open. */
export async function startServer(serving: Serving, app: RequestListener): Promise<RunningServer> {
  const site = await openSite(serving);
  const closers: (() => void)[] = [];
  const stop = async (): Promise<void> => {
    await site.notebook.settled();
    for (const close of closers) close();
  };
  // No request reaches the notebook before the lock is held.
  let open = (): void => undefined;
  const opened = new Promise<void>((resolve) => (open = resolve));
  const forPc = guarded(
    { protocol: 'http:', notebookName: site.notebook.name, isOwnName: isLoopbackName },
    (request, response) => void opened.then(() => app(Object.assign(request, { site }), response)),
  );
  try {
    const servers = await listenOnLoopback(forPc, serving.port);
    closers.push(() => servers.forEach(stopListening));
    const address = `http://localhost:${portOf(servers[0])}`;
    closers.push(await lockFolder(serving.folder, address));
    await site.notebook.clearAfterCrash();
    open();
    return { site, address, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
