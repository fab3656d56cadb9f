// Finds a Chromium for the tests. Run as a script, it installs one if there is none.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/** SwiftShader draws the same pixels on every machine, with or without a GPU. */
export const BROWSER_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--ignore-gpu-blocklist',
  '--disable-background-networking',
];

export function findBrowser() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, and there is no such file.`);
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return CHROME_PATH || [...onPath, chromium.executablePath()].find(existsSync);
}

function install() {
  const run = (command) => spawnSync(command, { stdio: 'inherit', shell: true });
  const asRoot = process.getuid?.() === 0;
  // Debian's own build comes with the libraries that it needs, which Playwright's download does not.
  if (asRoot && existsSync('/etc/debian_version'))
    run('apt-get update && apt-get install -y --no-install-recommends chromium');
  if (!findBrowser()) run('npx playwright install chromium');
  if (!findBrowser())
    throw new Error('No Chromium was found and none could be installed. Install one, or set CHROME_PATH.');
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !findBrowser()) install();
