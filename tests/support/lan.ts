import { execFileSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { chromiumOptions } from './chromium';
import type { TestServer } from './server';

/** The tablets' ports, on loopback only. */
export const LAN = ['--lan', '--host', '127.0.0.1'];

export const secureUrl = ({ port }: TestServer): string => `https://127.0.0.1:${port + 1}`;
export const setupUrl = ({ port }: TestServer): string => `http://127.0.0.1:${port + 2}`;

/** The authority's certificate in PEM, fetched as a tablet does. */
export async function authorityOf(server: TestServer): Promise<string> {
  const reply = await fetch(`${setupUrl(server)}/deroule.crt`);
  return new X509Certificate(Buffer.from(await reply.arrayBuffer())).toString();
}

/** Installs the authority in the certificate store of a scratch home folder. */
export function trust(home: string, authority: string): void {
  const store = join(home, '.pki', 'nssdb');
  mkdirSync(store, { recursive: true });
  const certutil = (...args: string[]) =>
    execFileSync('certutil', ['-d', 'sql:.', ...args], { cwd: store, input: authority });
  certutil('-N', '--empty-password');
  certutil('-A', '-a', '-n', 'deroule', '-t', 'C,,');
}

/** A Chromium that trusts what this home folder does, and ignores no certificate error. */
export const launchTablet = (
  home: string,
  { findsNames }: { findsNames: boolean },
): Promise<Browser> =>
  chromium.launch({
    ...chromiumOptions,
    args: [
      ...chromiumOptions.args,
      '--no-proxy-server',
      `--host-resolver-rules=MAP *.local ${findsNames ? '127.0.0.1' : '~NOTFOUND'}`,
    ],
    env: { ...process.env, HOME: home, XDG_DATA_HOME: home },
  });
