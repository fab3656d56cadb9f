// npm runs this when it packs the project or installs it from git, which need `lib/`. It also runs it after each
// install in a clone, which does not.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';

const { INIT_CWD = '.', npm_command: command, npm_config_global: global } = process.env;
const inClone = ['ci', 'install'].includes(command) && !global && realpathSync(INIT_CWD) === realpathSync('.');

function run(line) {
  // On the error stream, since `npm pack` answers on the other.
  const { status } = spawnSync(line, { stdio: ['ignore', 2, 2], shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

if (!inClone) {
  if (!existsSync('node_modules/vite')) run('npm ci --include=dev --ignore-scripts --global=false --dry-run=false');
  run('npm run --silent build:lib');
}
