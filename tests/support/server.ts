import type { ChildProcess } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawnCli } from './cli';
import { DEMO_MASTER } from './games';
import { bytesOf, removeFolder, scratchFolder, type Content } from './scratch';

export interface ServerOptions {
  /** The master's content. By default, a copy of the demo's. */
  master?: Content;
  /** What `deroule_plan.json` holds at the start. By default there is none. */
  notebook?: Content;
  profile?: Content;
  /** In place of `--master` and `--data`: `['--demo']`, `['--manager', url, '--data', folder]`. */
  source?: string[];
  /** More arguments for `deroule serve`. */
  args?: string[];
}

/** Below the range that the system hands out, so that the port is still free after a stop. */
export const somePort = (): number => 20_000 + 3 * randomInt(4000);

/** The built `deroule serve`, on a port and in scratch folders of its own. */
export class TestServer {
  readonly folder = scratchFolder();
  readonly config = join(this.folder, 'config');
  readonly data = join(this.folder, 'game', 'data');
  readonly masterPath = join(this.data, 'master.json');
  readonly notebookPath = join(this.data, 'deroule_plan.json');
  port = somePort();
  /** All that it has printed since it last started. */
  output = '';
  /** Set it to start another installation next time. */
  cli: string | undefined;
  #child: ChildProcess | undefined;
  #source: string[];
  readonly #args: string[];

  constructor({ master, notebook, profile, source, args = [] }: ServerOptions = {}) {
    mkdirSync(this.data, { recursive: true });
    this.writeMaster(master ?? readFileSync(DEMO_MASTER));
    if (notebook !== undefined) this.writeNotebook(notebook);
    const profilePath = join(this.folder, 'profile.json');
    if (profile !== undefined) writeFileSync(profilePath, bytesOf(profile));
    this.#source = source ?? ['--master', this.masterPath, '--data', this.data];
    this.#args = profile === undefined ? args : [...args, '--profile', profilePath];
  }

  get url(): string {
    return `http://localhost:${this.port}`;
  }

  writeMaster(content: Content): void {
    writeFileSync(this.masterPath, bytesOf(content));
  }

  writeNotebook(content: Content): void {
    writeFileSync(this.notebookPath, bytesOf(content));
  }

  /** The text of `deroule_plan.json`, or '' while there is none. */
  notebookText(): string {
    return existsSync(this.notebookPath) ? readFileSync(this.notebookPath, 'utf8') : '';
  }

  /** Starts again on the same port. `source` changes what it serves from now on. */
  async start(source = this.#source): Promise<void> {
    this.#source = source;
    this.output = '';
    const args = ['serve', ...source, '--port', String(this.port), ...this.#args];
    const child = (this.#child = spawnCli(args, { cli: this.cli, config: this.config }));
    await new Promise<void>((resolve, reject) => {
      const listen = (chunk: string) => {
        this.output += chunk;
        if (this.output.includes('Ctrl+C')) resolve();
      };
      child.stdout.setEncoding('utf8').on('data', listen);
      child.stderr.setEncoding('utf8').on('data', listen);
      child.once('close', () => reject(new Error(`The server did not start:\n${this.output}`)));
    });
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const child = this.#child;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'close');
  }

  async restart(source?: string[]): Promise<void> {
    await this.stop();
    await this.start(source);
  }

  /** Stops it and removes its folders. */
  async dispose(): Promise<void> {
    await this.stop('SIGKILL');
    removeFolder(this.folder);
  }
}

export async function startServer(options?: ServerOptions): Promise<TestServer> {
  const server = new TestServer(options);
  for (let triesLeft = 5; ; triesLeft--) {
    try {
      await server.start();
      return server;
    } catch (error) {
      if (triesLeft > 0 && server.output.includes('already in use')) server.port = somePort();
      else {
        await server.dispose();
        throw error;
      }
    }
  }
}
