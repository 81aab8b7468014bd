import { onTestFinished } from 'vitest';
import { removeFolder, scratchFolder } from '../support/scratch';
import { startServer, type ServerOptions, type TestServer } from '../support/server';

/** A server that goes when the running test ends. */
export async function serverForTest(options?: ServerOptions): Promise<TestServer> {
  const server = await startServer(options);
  onTestFinished(() => server.dispose());
  return server;
}

export function folderForTest(): string {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  return folder;
}
