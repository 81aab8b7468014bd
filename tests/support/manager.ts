import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { removeFolder, scratchFolder } from './scratch';

const API = fileURLToPath(new URL('../fixtures/manager/api.php', import.meta.url));

export interface TestManager {
  url: string;
  /** Every request so far, whatever its path: `GET /api.php?…`. */
  requests(): string[];
  stop(): Promise<void>;
}

/** A real `php -S` on loopback, which publishes the `master.json` of this folder. */
export async function startManager(gameFolder: string): Promise<TestManager> {
  const scratch = scratchFolder();
  const log = join(scratch, 'requests.log');
  writeFileSync(log, '');
  const php = spawn('php', ['-S', '127.0.0.1:0', API], {
    cwd: scratch,
    env: { ...process.env, GAME_FOLDER: gameFolder, REQUEST_LOG: log },
  });
  const url = await new Promise<string>((resolve, reject) => {
    php.once('error', () => reject(new Error('These tests need php on PATH.')));
    php.stderr.on('data', (chunk) => {
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(String(chunk));
      if (address) resolve(`${address[0]}/`);
    });
  });
  return {
    url,
    requests: () => readFileSync(log, 'utf8').split('\n').filter(Boolean),
    async stop() {
      if (php.kill()) await once(php, 'close');
      removeFolder(scratch);
    },
  };
}
