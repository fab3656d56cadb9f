import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { publint } from 'publint';
import sharp from 'sharp';
import { build, createServer, preview } from 'vite';

// The package as its users get it: installed in empty folders, outside the repository.
test.describe.configure({ mode: 'serial' });
test.use({ viewport: { width: 200, height: 125 } });

const { version, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const EXAMPLES = ['street', 'walk', 'house'];
const SHORT = { era: 'medieval', name: 'Rue Courte', length: 20 };
let temporary = '';
const at = (...path) => join(temporary, ...path);

/** Without what `npm test` says of this repository, which a user's npm would not know. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_local_prefix|^INIT_CWD/.test(name)),
);
const attempt = (cwd, command, ...args) =>
  new Promise((done) =>
    execFile(command, args, { cwd, env }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
async function run(...line) {
  const { status, stdout, stderr } = await attempt(...line);
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

async function install(folder, ...source) {
  mkdirSync(at(folder));
  writeFileSync(at(folder, 'package.json'), '{ "private": true, "type": "module" }');
  const types = `@types/three@${devDependencies['@types/three']}`;
  await run(at(folder), 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...source, types);
  for (const name of EXAMPLES) cpSync(`examples/${name}`, at(folder, name), { recursive: true });
}

test.beforeAll(async () => {
  temporary = mkdtempSync(join(tmpdir(), 'sept-horloges-'));
  const packed = JSON.parse(await run('.', 'npm', 'pack', '--json', '--pack-destination', temporary));
  // A list before npm 12, and a table since.
  const [{ filename }] = Object.values(packed);
  renameSync(at(filename), at('package.tgz'));
  await install('packed', at('package.tgz'));
});
test.afterAll(() => rmSync(temporary, { recursive: true, force: true }));

/** Holds the page's frames back, since each costs a second without a GPU, and notes what the page loads. */
function observe() {
  const waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.nextFrame = () => {
    for (const callback of waiting.splice(0)) callback(performance.now());
    return document.querySelector('canvas').toDataURL();
  };
  window.framesWaiting = () => waiting.length;
  window.Worker = class extends Worker {
    postMessage(job) {
      this.addEventListener('message', () => seen.jobs.push(job.name));
      super.postMessage(job);
    }
  };
  // Only a glTF file's textures are decoded this way.
  const decode = createImageBitmap;
  window.createImageBitmap = (...parameters) => decode(...parameters).finally(() => seen.bitmaps++);
  window.seen = { jobs: [], bitmaps: 0 };
}

async function runExample(browser, url, name) {
  const page = await browser.newPage({ viewport: { width: 200, height: 125 } });
  const problems = [];
  page.on('pageerror', ({ message }) => problems.push(message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  await page.addInitScript(observe);
  await page.goto(`${url}${name}/`);
  const seen = () => page.evaluate(() => ({ ...window.seen, fonts: [...document.fonts].map(({ family }) => family) }));
  await expect.poll(() => page.evaluate(() => framesWaiting())).toBeGreaterThan(0);
  const picture = await page.evaluate(() => nextFrame());
  const { channels } = await sharp(Buffer.from(picture.split(',')[1], 'base64')).stats();
  expect(channels[0].stdev, `${name} is not blank`).toBeGreaterThan(8);
  if (name !== 'house') {
    await expect.poll(async () => (await seen()).jobs, 'a worker answers').toContain('bake');
    await expect.poll(async () => (await seen()).fonts.join()).toContain('Alegreya SC');
  }
  if (name === 'walk') expect((await seen()).bitmaps, 'Ivo’s textures').toBeGreaterThan(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(problems).toEqual([]);
  await page.close();
}

const vite = (folder) => ({ root: at(folder), configFile: false, logLevel: 'error' });
const ANY_PORT = { host: '127.0.0.1', port: 0 };

async function runUnderDev(browser, folder, names) {
  const server = await (await createServer({ ...vite(folder), server: ANY_PORT })).listen();
  try {
    for (const name of names) await runExample(browser, server.resolvedUrls.local[0], name);
    expect(existsSync(at(folder, 'node_modules/.vite/deps/sept-horloges.js')), 'pre-bundled').toBe(true);
  } finally {
    await server.close();
  }
}

async function runBuilt(browser, folder, names) {
  const input = names.map((name) => at(folder, name, 'index.html'));
  await build({ ...vite(folder), build: { rolldownOptions: { input } } });
  const server = await preview({ ...vite(folder), preview: ANY_PORT });
  try {
    for (const name of names) await runExample(browser, server.resolvedUrls.local[0], name);
  } finally {
    await server.close();
  }
}

test('publint finds nothing in the tarball, and the examples agree with its types @full', async () => {
  const tarball = new Uint8Array(readFileSync(at('package.tgz'))).buffer;
  expect((await publint({ pack: { tarball } })).messages).toEqual([]);
  const flags = '--noEmit --strict --module nodenext --target es2022'.split(' ');
  await run(at('packed'), resolve('node_modules/.bin/tsc'), ...flags, ...EXAMPLES.map((name) => `${name}/main.ts`));
});

test('in Node, it has every name of the standard and builds a street @full', async () => {
  const script = `
    import { createRequire } from 'node:module';
    import { Scene } from 'three';
    import * as kit from 'sept-horloges';
    const definition = kit.loadStreet(${JSON.stringify(SHORT)});
    const street = kit.composeStreet(new Scene(), kit.themeOf(definition.file), definition);
    await street.bake();
    const schema = createRequire(import.meta.url)('sept-horloges/street.schema.json');
    const sameSchema = JSON.stringify(schema) === JSON.stringify(kit.streetJsonSchema());
    console.log(JSON.stringify({ names: Object.keys(kit), colliders: street.colliders.length, sameSchema }));`;
  const { names, colliders, sameSchema } = JSON.parse(
    await run(at('packed'), 'node', '--input-type=module', '-e', script),
  );
  expect(names.join('\n')).toBe(readFileSync('tests/exports.txt', 'utf8').trim());
  expect(colliders).toBeGreaterThan(5);
  expect(sameSchema).toBe(true);
});

test('a bundler leaves out what is not used @full', async () => {
  writeFileSync(at('packed/palette.js'), `import { PALETTE } from 'sept-horloges'; console.log(PALETTE);`);
  async function modulesOf(entry) {
    const { output } = await build({
      ...vite('packed'),
      build: { write: false, rolldownOptions: { input: at('packed', entry) } },
    });
    return output.flatMap(({ moduleIds = [] }) => moduleIds.flatMap((id) => id.split('sept-horloges/lib/').slice(1)));
  }
  expect((await modulesOf('palette.js')).length).toBeLessThan(4);
  const house = await modulesOf('house/main.ts');
  expect(house).toContain('visual/facade/build-building.js');
  // It names a theme, and the themes are kept with their eras.
  const beyondThemes = house.filter((id) => !/^tableaux\/(tableaux|themes|\w+\/theme)\.js$/.test(id));
  expect(beyondThemes.filter((id) => /^(app|tableaux|traveler)\/|ivo/.test(id))).toEqual([]);
});

test('from the tarball, the examples run under vite dev @full', ({ browser }) =>
  runUnderDev(browser, 'packed', EXAMPLES));

test('from a git URL, the examples run after vite build @full', async ({ browser }) => {
  // A repository of the working tree, so that what is not yet committed is tested too.
  const files = await run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\n').filter(existsSync)) cpSync(file, at('repository', file));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const line of [['init'], ['add', '.'], [...author, 'commit', '-qm', 'All']])
    await run(at('repository'), 'git', ...line);
  await install('cloned', '--allow-git=root', `git+${pathToFileURL(at('repository'))}`);
  await runBuilt(browser, 'cloned', ['street', 'walk']);
});

const bin = () => at('packed/node_modules/.bin/sept-horloges');
const command = (...args) => attempt(at('packed'), bin(), ...args);
const save = (name, street) => writeFileSync(at('packed', name), JSON.stringify(street, null, 2));

test('the command checks a street, the same way each time, and explains each misuse @full', async () => {
  save('good.json', SHORT);
  save('wrong.json', { era: 'medievel' });
  save('faulty.json', { ...SHORT, buildings: [0, 2].map((z) => ({ side: 'west', z, width: 6 })) });
  const report = await command('check', 'good.json');
  expect(report).toMatchObject({ status: 0, stdout: expect.stringContaining('triangles'), stderr: '' });
  expect(await command('check', 'good.json')).toEqual(report);
  for (const [args, status, message] of [
    [['check', 'faulty.json'], 1, /overlap/],
    [['check', 'wrong.json'], 1, /2.*era.*medieval/],
    [['--help'], 0, /sept-horloges check street\.json/],
    [['--version'], 0, new RegExp(`^${version}\n$`)],
    [['check'], 2, /needs a street file/],
    [['lost.json'], 2, /"lost\.json": there is no such file/],
    [['check', 'walk'], 2, /"walk": it is a folder/],
    [['--prot', '1'], 2, /unknown option --prot/],
    [['--port', 'http'], 2, /--port needs a whole number/],
  ]) {
    const result = await command(...args);
    expect([result.status, result.stdout + result.stderr], args.join(' ')).toEqual([
      status,
      expect.stringMatching(message),
    ]);
  }
});

test('the command serves a street, and follows its saves @full', async ({ page }) => {
  save('mine.json', SHORT);
  const server = spawn(bin(), ['mine.json', '--port', '0'], { cwd: at('packed'), env });
  try {
    const [url, port] = `${await once(server.stdout, 'data')}`.match(/http:\/\/127\.0\.0\.1:(\d+)\//);
    expect(await command('--port', port)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('already in use'),
    });
    expect((await fetch(`${url}package.json`)).status, 'no other file of the folder').toBe(404);
    expect((await fetch(`${url}street.schema.json`)).status).toBe(200);
    const [misnamed] = await once(get(`${url}street.json`, { headers: { host: 'example.test' } }), 'response');
    expect(misnamed.statusCode, 'under another name').toBe(403);

    const title = page.locator('.title');
    await page.goto(`${url}?manual=1&quality=low`);
    await expect(title).toContainText('Rue Courte');
    save('mine.json', { era: 'medievel' });
    await expect(page.getByRole('alert')).toContainText('medievel');
    await expect(title).toContainText('Rue Courte');
    save('mine.json~', { ...SHORT, name: 'Rue Neuve' });
    renameSync(at('packed/mine.json~'), at('packed/mine.json'));
    await expect(title).toContainText('Rue Neuve');
    await expect(page.getByRole('alert')).toHaveCount(0);
  } finally {
    server.kill();
  }
});
