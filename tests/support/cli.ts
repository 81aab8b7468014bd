import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { removeFolder, scratchFolder } from './scratch';

export const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export interface CliOptions {
  /** Another installation's `cli.js`. */
  cli?: string;
  cwd?: string;
  /** The configuration folder. By default, an empty one. */
  config?: string;
  env?: Record<string, string>;
  /** What is typed on standard input. */
  input?: string;
}

export interface CliResult {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Starts the built command, in English, away from the user's own settings. */
export function spawnCli(
  args: string[],
  { cli = CLI, cwd, config, env }: CliOptions & { config: string },
): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [cli, ...args], {
    cwd,
    env: { ...process.env, LC_ALL: 'C', DEROULE_CONFIG: config, ...env },
  });
}

/** Runs the built command to its end. */
export async function runCli(args: string[], options: CliOptions = {}): Promise<CliResult> {
  const config = options.config ?? scratchFolder();
  const child = spawnCli(args, { ...options, config });
  child.stdin.on('error', () => undefined).end(options.input);
  const overdue = setTimeout(() => child.kill('SIGKILL'), 50_000);
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  clearTimeout(overdue);
  if (!options.config) removeFolder(config);
  return { code: child.exitCode, stdout, stderr };
}
