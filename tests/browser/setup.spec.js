// What a newcomer's machine needs before any other test can run.

import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

import { expect, test } from '@playwright/test';

import { advice, find } from '../../xtask/browsers/find.js';

const system = (platform, env, ...programs) => ({
  platform,
  env,
  which: (name) => (programs.includes(name) ? name : null),
});

test('browsers are found where Mac and Windows install them', () => {
  const onMac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  expect(find('CHROMIUM', system('darwin', {}, onMac))).toBe(onMac);
  expect(find('FIREFOX', system('darwin', {}, onMac))).toBeUndefined();
  const onWindows = 'C:\\Program Files\\Mozilla Firefox\\firefox.exe';
  expect(find('FIREFOX', system('win32', { ProgramFiles: 'C:\\Program Files' }, onWindows))).toBe(onWindows);
  expect(find('CHROMIUM', system('linux', { CHROMIUM: '/own/chrome' }, 'chromium'))).toBe('/own/chrome');
});

test('what is missing is named in one message, with that system’s command', () => {
  for (const [machine, command] of [
    [system('darwin', {}), '  brew install --cask chromedriver firefox'],
    [system('win32', {}), '  winget install Chromium.ChromeDriver Mozilla.Firefox'],
    [system('linux', {}, 'dnf'), '  sudo dnf install chromedriver firefox'],
    [system('linux', {}, 'apt-get'), '  sudo apt-get install chromium-driver firefox-esr'],
  ]) {
    const lines = advice(['CHROMEDRIVER', 'FIREFOX'], machine).split('\n');
    expect(lines[0]).toContain('ChromeDriver and Firefox');
    expect(lines).toContain(command);
  }
});

test('Git for Windows checks out line ends that Prettier accepts', () => {
  const cwd = test.info().outputPath('clone');
  const git = (...words) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...words], { cwd, stdio: 'pipe' });
  mkdirSync(cwd);
  copyFileSync('.gitattributes', `${cwd}/.gitattributes`);
  writeFileSync(`${cwd}/main.js`, 'start();\n');
  git('init');
  git('add', '.');
  rmSync(`${cwd}/main.js`);
  git('checkout', 'main.js');
  expect(readFileSync(`${cwd}/main.js`, 'utf8')).toBe('start();\n');
});
