import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const WORKER = 'service-worker.js';
const PLACEHOLDER = 'self.__WB_MANIFEST';

/** @param {string} path */
const revisionOf = (path) =>
  createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 16);

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name !== WORKER && statSync(join(folder, name)).isFile())
    .sort();

/**
 * Gives the service worker the list of everything that was really built. SvelteKit's own list
 * leaves out web workers (sveltejs/kit issue 12438).
 *
 * @param {import('@sveltejs/kit').Adapter} adapter
 * @returns {import('@sveltejs/kit').Adapter}
 */
export const withPrecacheList = (adapter) => ({
  ...adapter,
  async adapt(builder) {
    await adapter.adapt(builder);
    const client = join('build', 'client');
    const files = filesIn(client).map((name) => ({
      url: `/${name.replaceAll('\\', '/')}`,
      // Such a name holds its own hash, so the browser may reuse the copy it has just loaded.
      revision: name.includes('immutable') ? null : revisionOf(join(client, name)),
    }));
    const pages = [...builder.prerendered.pages].map(([url, { file }]) => ({
      url,
      revision: revisionOf(join('build', 'prerendered', file)),
    }));
    const source = readFileSync(join(client, WORKER), 'utf8');
    if (!source.includes(PLACEHOLDER)) throw new Error(`${WORKER} does not use ${PLACEHOLDER}.`);
    const list = JSON.stringify([...pages, ...files]);
    writeFileSync(
      join(client, WORKER),
      source.replace(PLACEHOLDER, () => list),
    );
  },
});
