import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { runCli } from '../support/cli';
import { DEMO_MASTER } from '../support/games';
import { call, notebookWith, putNotebook } from '../support/http';
import { hashFolder } from '../support/scratch';
import { folderForTest, serverForTest } from './forTest';

const failure = (cause: RegExp) => ({ code: 2, stdout: '', stderr: expect.stringMatching(cause) });

test('--help and --version succeed, and a wrong call exits 2', async () => {
  expect(await runCli(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  expect(await runCli(['serve', '--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--lan'),
  });
  expect(await runCli(['serve', '--demo', '--master', 'x'])).toEqual(
    failure(/cannot be used with/),
  );
});

describe('serve', () => {
  test('names what stops it, and changes no file', async () => {
    const server = await serverForTest({ notebook: '{"format": "deroule-note' });
    await expect.poll(() => server.output).toMatch(/deroule_plan\.json is unreadable: .*truncated/);
    const alias = join(folderForTest(), 'alias');
    symlinkSync(server.data, alias, 'junction');
    const before = hashFolder(server.folder);
    const calls: [string[], RegExp][] = [
      [['--port', String(server.port)], new RegExp(`Port ${server.port} is already in use`)],
      [['--data', alias], new RegExp(`already using the folder .*alias \\(${server.url}\\)`)],
      [['--master', 'nowhere.json', '--lang', 'fr'], /lire le master nowhere\.json.*introuvable/],
      [['--manager', 'ftp://127.0.0.1'], /not a manager’s address/],
      [['--profile', server.notebookPath], /Cannot read the profile .*truncated/],
      [['--data', server.masterPath], /is not a folder/],
      [['--master', server.notebookPath, '--data', server.data], /cannot be the master/],
      [['--port', '80a'], /whole number/],
      [['--cert', 'mine.pem'], /only of use with --lan/],
    ];
    for (const [args, cause] of calls) {
      const result = await runCli(['serve', '--port', '0', ...args], { config: server.config });
      expect(result).toEqual(failure(cause));
    }
    expect(hashFolder(server.folder)).toEqual(before);
  });

  test('runs the demo in a folder of its own, until setup has chosen a game', async () => {
    const server = await serverForTest({ source: [] });
    expect(server.output).toContain(server.url);
    expect((await call(`${server.url}/api/source`)).json).toEqual({ demo: true });
    expect(existsSync(server.config)).toBe(false);
    const written = await putNotebook(server.url, notebookWith('essai'));
    expect(written.headers['deroule-notebook']).toBe('demo');
    expect(existsSync(join(server.config, 'demo', 'deroule_plan.json'))).toBe(true);

    const input = ['nowhere.json', `"${server.masterPath}"`, '', 'maybe', 'non', ''].join('\r\n');
    const { code, stderr } = await runCli(['setup'], { config: server.config, input });
    expect([code, stderr]).toEqual([0, expect.stringMatching(/no such file[^]*yes or no/)]);
    await server.restart();
    await putNotebook(server.url, notebookWith('pour de bon'));
    expect(server.notebookText()).toBe(notebookWith('pour de bon'));

    await server.restart(['--demo']);
    expect((await call(`${server.url}/api/notebook`)).text).toBe(notebookWith('essai'));
  });
});

describe('setup', () => {
  test('takes flags, offers them again, and keeps them if it is interrupted', async () => {
    const [config, cwd] = [folderForTest(), folderForTest()];
    const settings = () => JSON.parse(readFileSync(join(config, 'settings.json'), 'utf8'));
    await runCli(['setup', '--master', DEMO_MASTER, '--data', 'été', '--lan'], { config, cwd });
    const chosen = { master: DEMO_MASTER, data: expect.stringMatching(/test-.*été$/), lan: true };
    expect(settings()).toEqual(chosen);
    expect((await runCli(['setup'], { config, input: '\n\n\n' })).code).toBe(0);
    const interrupted = await runCli(['setup'], { config, input: '\nelsewhere\n' });
    expect(interrupted).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/Nothing has changed/),
    });
    expect(settings()).toEqual(chosen);
  });

  test('damaged settings are named, not taken for none', async () => {
    const config = folderForTest();
    writeFileSync(join(config, 'settings.json'), '{"data": 3}');
    const result = await runCli(['serve', '--port', '0'], { config });
    expect(result).toEqual(failure(/settings\.json: data should be a text/));
  });
});
