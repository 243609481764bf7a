// Where the programs that the browser tests drive are installed, and how to install them, on each system.

import { posix, win32 } from 'node:path';

/**
 * @typedef {'CHROMIUM' | 'CHROMEDRIVER' | 'FIREFOX'} Program The environment variable that can name it.
 * @typedef {object} System
 * @property {string} platform As `process.platform`.
 * @property {Record<string, string | undefined>} env
 * @property {(nameOrPath: string) => string | null} which
 */

const ON_PATH = {
  CHROMIUM: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
  CHROMEDRIVER: ['chromedriver'],
  FIREFOX: ['firefox-esr', 'firefox'],
};

/** @type {Record<string, Partial<Record<Program, string[]>>>} Below a folder of applications. */
const INSTALLED = {
  darwin: {
    CHROMIUM: ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
    FIREFOX: ['Firefox.app/Contents/MacOS/firefox'],
  },
  win32: {
    CHROMIUM: ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'],
    FIREFOX: ['Mozilla Firefox/firefox.exe'],
  },
  linux: { CHROMIUM: ['google/chrome/chrome'], FIREFOX: ['firefox/firefox'] },
};

/** @type {Record<string, Partial<Record<Program, string>>>} */
export const PACKAGES = {
  'apt-get install': { CHROMIUM: 'chromium', CHROMEDRIVER: 'chromium-driver', FIREFOX: 'firefox-esr' },
  'dnf install': { CHROMIUM: 'chromium', CHROMEDRIVER: 'chromedriver', FIREFOX: 'firefox' },
  'pacman -S': { CHROMIUM: 'chromium', CHROMEDRIVER: 'chromium', FIREFOX: 'firefox' },
  'brew install --cask': { CHROMIUM: 'google-chrome', CHROMEDRIVER: 'chromedriver', FIREFOX: 'firefox' },
  'winget install': {
    CHROMIUM: 'Google.Chrome',
    CHROMEDRIVER: 'Chromium.ChromeDriver',
    FIREFOX: 'Mozilla.Firefox',
  },
};

const NAMES = { CHROMIUM: 'Chrome or Chromium', CHROMEDRIVER: 'ChromeDriver', FIREFOX: 'Firefox' };

/**
 * @param {Program} program
 * @param {System} system
 * @returns {string | undefined}
 */
export function find(program, { platform, env, which }) {
  const { join } = platform === 'win32' ? win32 : posix;
  const folders = {
    darwin: ['/Applications', `${env.HOME}/Applications`],
    win32: [env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA],
  }[platform] ?? ['/opt'];
  const installed = (INSTALLED[platform]?.[program] ?? []).flatMap((path) =>
    folders.flatMap((folder) => (folder ? join(folder, path) : [])),
  );
  return env[program] || [...ON_PATH[program], ...installed].map(which).find(Boolean) || undefined;
}

/**
 * One message for all that could be neither found nor fetched.
 * @param {Program[]} missing
 * @param {System} system
 */
export function advice(missing, { platform, which }) {
  const command =
    { darwin: 'brew install --cask', win32: 'winget install' }[platform] ??
    ['apt-get install', 'dnf install', 'pacman -S'].find((command) => which(command.split(' ')[0]));
  const packages = command && [...new Set(missing.map((program) => PACKAGES[command][program]))].join(' ');
  const list = new Intl.ListFormat('en-GB');
  return [
    `The tests need ${list.format(missing.map((program) => NAMES[program]))}, and the download failed.`,
    command
      ? `Install with:\n  ${platform === 'linux' ? 'sudo ' : ''}${command} ${packages}`
      : 'Install with your system’s package manager.',
    `Or give the path in the environment, as ${list.format(missing)}.`,
  ].join('\n');
}
