import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findOnPath, run } from '#cli/setup/process.js';
import { tool } from './tools.ts';

/** Chromium with no window of its own, which opens a page in a third of the time. */
export const HEADLESS_SHELL = 'chromium-headless-shell';
const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const INSTALLED_APPS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
/** The programs that tests/engines runs, by their Debian packages. */
const ENGINE_PROGRAMS = {
  'firefox-esr': 'firefox-esr',
  'webkit2gtk-driver': 'WebKitWebDriver',
  xvfb: 'xvfb-run',
  xauth: 'xauth',
};

function findBrowser(preferred: string): string | undefined {
  const onPath = [preferred, ...PROGRAMS].map(findOnPath);
  const paths = [...onPath, ...INSTALLED_APPS, chromium.executablePath()];
  return paths.find((path) => path !== undefined && existsSync(path));
}

function canInstallPackages(): boolean {
  // Ubuntu's packages of browsers only install a snap.
  const isDebian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  return isDebian && process.getuid?.() === 0;
}

async function installPackages(names: string[]): Promise<void> {
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  await run('apt-get', ['update', '-qq']);
  await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names]);
}

async function installBrowser(debianPackage: string): Promise<void> {
  console.error('Installing Chromium for the browser tests.');
  if (canInstallPackages()) {
    await installPackages([debianPackage]);
  } else {
    await tool('playwright', ['install', 'chromium'], '@playwright/test');
  }
}

/** Leaves the path of a Chromium or Chrome in `CHROMIUM_PATH`, installing one if need be. */
export async function ensureBrowser(preferred = 'chromium'): Promise<void> {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) {
    if (existsSync(chosen)) return;
    throw new Error(`CHROMIUM_PATH is ${chosen}, and there is no such file.`);
  }
  if (!findBrowser(preferred)) await installBrowser(preferred);
  const found = findBrowser(preferred);
  if (!found) throw new Error('No Chromium was found. Install it, or set CHROMIUM_PATH.');
  process.env.CHROMIUM_PATH = found;
}

/** Installs Firefox and WebKit where it can, and otherwise says what is missing. */
export async function ensureEngines(): Promise<void> {
  const missing = Object.entries(ENGINE_PROGRAMS)
    .filter(([, program]) => !findOnPath(program))
    .map(([name]) => name);
  if (missing.length === 0) return;
  if (!canInstallPackages()) {
    throw new Error(
      `These tests need Debian's packages: sudo apt-get install ${missing.join(' ')}`,
    );
  }
  console.error(`Installing ${missing.join(', ')}.`);
  await installPackages(missing);
}
