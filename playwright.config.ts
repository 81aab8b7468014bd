import { defineConfig } from '@playwright/test';
import { chromiumOptions, tablet } from './tests/support/chromium';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { ...tablet, launchOptions: chromiumOptions, actionTimeout: 20_000 },
});
