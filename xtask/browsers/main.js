// Finds or fetches programs for the browser tests, and prints their paths, one to a line:
// `node main.js CHROMIUM CHROMEDRIVER FIREFOX`. A driver is fetched to fit the Chromium that is named before it.

import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

import { detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import { chromium } from '@playwright/test';
import which from 'which';

import { PACKAGES, advice, find } from './find.js';

/** @import { Program } from './find.js' */

const cacheDir = resolve('target/browsers');
const wanted = /** @type {Program[]} */ (process.argv.slice(2));
/** @type {import('./find.js').System} */
const system = {
  platform: process.platform,
  env: process.env,
  which: (name) => which.sync(name, { nothrow: true }),
};

/** @param {string} executablePath */
async function majorVersion(executablePath) {
  const browser = await chromium.launch({ executablePath });
  await browser.close();
  return browser.version().split('.')[0];
}

/**
 * @param {Program} program
 * @param {string | undefined} chromiumPath
 */
async function fetched(program, chromiumPath) {
  const browser = { CHROMIUM: 'chrome', CHROMEDRIVER: 'chromedriver', FIREFOX: 'firefox' }[program];
  const major = program === 'CHROMEDRIVER' && chromiumPath ? await majorVersion(chromiumPath) : '';
  const kept = (await getInstalledBrowsers({ cacheDir })).find(
    (installed) => installed.browser === browser && installed.buildId.startsWith(major),
  );
  if (kept) return kept.executablePath;
  console.error(`Fetching ${browser} into ${cacheDir}`);
  const buildId = await resolveBuildId(browser, detectBrowserPlatform(), major || 'stable');
  return (await install({ browser, buildId, cacheDir })).executablePath;
}

const absent = wanted.filter((program) => !find(program, system));
if (absent.length > 0 && process.getuid?.() === 0 && system.which('apt-get')) {
  const packages = absent.map((program) => PACKAGES['apt-get install'][program]);
  const options = { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-qq', '-y', ...packages], options);
}

/** @type {Partial<Record<Program, string>>} */
const paths = {};
for (const program of wanted) {
  paths[program] = find(program, system) ?? (await fetched(program, paths.CHROMIUM).catch(() => undefined));
}
const missing = wanted.filter((program) => !paths[program]);
if (missing.length > 0) {
  console.error(advice(missing, system));
  process.exit(1);
}
console.log(Object.values(paths).join('\n'));
