import { copyFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DEMO_MASTER } from '../support/games';
import { call, notebookWith, putNotebook } from '../support/http';
import { startManager } from '../support/manager';
import { folderForTest, serverForTest } from './forTest';

const demoText = readFileSync(DEMO_MASTER, 'utf8');
const demo = JSON.parse(demoText);

test('a file is read afresh, with 304 while neither it nor the profile changes', async () => {
  const server = await serverForTest({ profile: {} });
  const ask = (etag = '') =>
    call(`${server.url}/api/master`, { headers: { 'If-None-Match': etag } });
  const first = await ask();
  expect(first.json).toEqual(demo);
  expect(await ask(first.headers.etag)).toMatchObject({ status: 304, text: '' });

  server.writeMaster(
    Buffer.from(`\uFEFF${JSON.stringify({ ...demo, edition: 'été' })}`, 'utf16le'),
  );
  const second = await ask(first.headers.etag);
  expect(second.json).toEqual({ ...demo, edition: 'été' });

  const profile = { managerLink: '{manager}#{collection}/{id}' };
  writeFileSync(join(server.folder, 'profile.json'), JSON.stringify(profile));
  expect((await ask(second.headers.etag)).status).toBe(200);
  expect((await call(`${server.url}/api/source`)).json).toEqual({ demo: false, profile });
});

test('a master that cannot be read is a 502 with its cause, and the notebook still syncs', async () => {
  const server = await serverForTest({ master: demoText.slice(0, 500) });
  await expect
    .poll(() => server.output)
    .toMatch(/Cannot read the master .*master\.json: .*truncated/);
  expect((await putNotebook(server.url, notebookWith('une idée'))).status).toBe(200);
  const faults: [() => void, RegExp][] = [
    [() => server.writeMaster(''), /empty/],
    [() => server.writeMaster('[1]'), /not a game’s master/],
    [() => server.writeMaster(`{"a":${'['.repeat(5000)}`), /200 deep/],
    [() => truncateSync(server.masterPath, 65 * 2 ** 20), /64 MB/],
    [() => rmSync(server.masterPath), /no such file/],
  ];
  for (const [damage, cause] of faults) {
    damage();
    const { status, json } = await call(`${server.url}/api/master`);
    expect([status, json.message]).toEqual([502, expect.stringMatching(cause)]);
  }
  server.writeMaster(demo);
  expect((await call(`${server.url}/api/master`)).status).toBe(200);
});

test('the manager is asked for the master and nothing else, even when it redirects or fails', async () => {
  const game = folderForTest();
  copyFileSync(DEMO_MASTER, join(game, 'master.json'));
  const manager = await startManager(game);
  onTestFinished(manager.stop);
  const server = await serverForTest({
    source: ['--manager', `${manager.url}index.php?tab=quests`, '--data', game],
  });
  const ask = (query = '') => call(`${server.url}/api/master${query}`);

  const { json, headers } = await ask('?action=publish');
  expect(json).toEqual(demo);
  const known = { headers: { 'If-None-Match': headers.etag! } };
  expect((await call(`${server.url}/api/master`, known)).status).toBe(304);
  expect((await call(`${server.url}/api/source`)).json.manager).toBe(manager.url);
  expect((await call(`${server.url}/api/master`, { method: 'PUT', body: '{}' })).status).toBe(405);

  rmSync(join(game, 'master.json'));
  expect((await ask()).json.message).toMatch(/answered HTTP 500/);
  writeFileSync(join(game, 'moved'), '');
  expect((await ask()).json.message).toMatch(/answered HTTP 302/);
  expect(new Set(manager.requests())).toEqual(new Set(['GET /api.php?action=load_master']));

  await manager.stop();
  expect(await ask()).toMatchObject({
    status: 502,
    json: { message: expect.stringMatching(/nothing answers/) },
  });
});
