import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runCli } from '../support/cli';
import { CELLAR_MASTER } from '../support/games';
import { removeFolder, scratchFolder } from '../support/scratch';

const folder = scratchFolder();
afterAll(() => removeFolder(folder));

test('the inferred profile is a file to correct and give back', async () => {
  const path = join(folder, 'profile.json');
  expect((await runCli(['profile', '--master', CELLAR_MASTER, '--out', path])).code).toBe(0);
  const profile = JSON.parse(readFileSync(path, 'utf8'));
  expect(profile).toMatchObject({
    collections: { storyRules: 'trigger', musicCues: 'other' },
    fields: { 'trigger.event': 'when.on' },
    events: { onGuestArrived: 'customer_seated', onLeverPulled: null },
    questStates: { unknown: 0, running: 10, done: 20 },
  });

  profile.events.onLeverPulled = 'state_changed';
  writeFileSync(path, `\uFEFF${JSON.stringify(profile)}`);
  const { stdout } = await runCli(['profile', '--master', CELLAR_MASTER, '--profile', path]);
  expect(JSON.parse(stdout)).toEqual(profile);
});

test('a misspelt profile is refused, with the file and the field', async () => {
  const path = join(folder, 'misspelt.json');
  writeFileSync(path, '{"events": {"onLeverPulled": "pulled"}}');
  const result = await runCli(['profile', '--master', CELLAR_MASTER, '--profile', path]);
  expect(result).toMatchObject({ code: 2, stdout: '' });
  expect(result.stderr).toMatch(/misspelt\.json.*events\.onLeverPulled/);
});
