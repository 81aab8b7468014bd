/**
 * Installs Déroulé outside the checkout, from `npm pack`'s tarball and from a git URL, and runs
 * each copy. The git URL gives what is committed. Run it with `npm run test:install`.
 */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { call, notebookWith, putNotebook } from '../tests/support/http';
import { authorityOf, LAN, secureUrl } from '../tests/support/lan';
import { removeFolder } from '../tests/support/scratch';
import { TestServer } from '../tests/support/server';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'deroule-install-'));

/** Through Node and not a shell: on Windows `npm` is a batch file. */
function npm(cwd: string, ...args: string[]): string {
  const program = process.env.npm_execpath;
  assert(program, 'Run this with: npm run test:install');
  return execFileSync(process.execPath, [program, ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

async function checkServer(server: TestServer): Promise<void> {
  const worker = await call(`${server.url}/service-worker.js`);
  const precached = [...worker.text.matchAll(/"url":"([^"]+)"/g)].map(([, path]) => path);
  assert(precached.includes('/'), 'The service worker has no list of files.');
  for (const path of [...precached, '/api/master']) {
    assert.equal((await call(server.url + path)).status, 200, path);
  }
  assert.equal((await putNotebook(server.url, notebookWith('une idée'))).status, 200);
  const ca = await authorityOf(server);
  assert.equal((await call(`${secureUrl(server)}/api/notebook`, { ca })).status, 401);
}

async function checkInstall(name: string, source: string): Promise<void> {
  const project = join(scratch, `installé ${name}`);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  npm(project, 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  const server = new TestServer({ source: ['--demo'], args: LAN });
  server.cli = join(project, 'node_modules', 'deroule', 'dist', 'cli.js');
  try {
    assert(existsSync(server.cli), `${source} was installed without being built.`);
    assert.equal(npm(project, 'exec', '--no', '--', 'deroule', '--version').trim(), version);
    await server.start();
    await checkServer(server);
  } finally {
    await server.dispose();
  }
  console.log(`ok: from ${name}, on Node ${process.version}`);
}

async function checkTarball(): Promise<void> {
  npm('.', 'pack', '--pack-destination', scratch);
  const [tarball = ''] = readdirSync(scratch).filter((name) => name.endsWith('.tgz'));
  await checkInstall('tarball', join(scratch, tarball));
}

async function checkGit(): Promise<void> {
  const commit = execFileSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8' }).trim();
  await checkInstall('git', `git+${pathToFileURL(process.cwd()).href}#${commit}`);
}

try {
  const [only] = process.argv.slice(2);
  if (only !== 'git') await checkTarball();
  if (only !== 'tarball') await checkGit();
} finally {
  removeFolder(scratch);
}
