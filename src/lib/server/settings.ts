import { join } from 'node:path';
import * as z from 'zod/mini';
import { ConfigFile } from './configFile';
import { configFolder } from './paths';

export const HIGHEST_PORT = 65_535;

const settingsSchema = z.looseObject({
  master: z.optional(z.string()),
  manager: z.optional(z.string()),
  profile: z.optional(z.string()),
  data: z.optional(z.string()),
  port: z.optional(z.int().check(z.gte(1), z.lte(HIGHEST_PORT))),
  lan: z.optional(z.boolean()),
});

/** What `deroule setup` remembers. */
export type Settings = z.infer<typeof settingsSchema>;

export const settingsFile = (): ConfigFile<Settings> =>
  new ConfigFile('settings', join(configFolder(), 'settings.json'), settingsSchema);
