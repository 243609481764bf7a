import { defineConfig } from '@playwright/test';

// The time limits only end a test that has hung. No test depends on how long anything takes.
export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 90_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 760 },
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      chromiumSandbox: false,
      args: ['--disable-gpu', '--disable-background-networking'],
    },
  },
});
