import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as v from 'valibot';
import { beforeAll, expect, test } from 'vitest';
import { readBenchOptions } from '../../bench/options.mjs';
import manifest from '../../package.json';
import { readArguments } from '../../src/cli/arguments.ts';
import { BUDGETS } from '../../src/core/budgets.ts';
import { readScores } from '../../src/relics/scores/score-file.ts';
import { blast } from '../../src/relics/souffle/attack-schema.ts';
import { checkStreet } from '../../src/street/check/check-street.ts';
import { loadStreet } from '../../src/street/file/load-street.ts';
import { TABLEAUX } from '../../src/tableaux/tableaux.ts';
import { BLOCKS, PAGES, PATHS } from './manual.ts';

const blocksIn = (wanted) => BLOCKS.filter(({ language }) => language === wanted);
const pageAt = (path) => PAGES.find(({ page }) => page === path);

test('every block is in a language that is checked here, or is output', () => {
  expect(new Set(BLOCKS.map(({ language }) => language))).toEqual(new Set(['ts', 'json', 'sh', 'text']));
});

const LIST = 'src/tableaux/tableaux.ts';
const SCRATCH = '.cache/docs-examples';
/** What an example may take from its reader's own program. */
const GIVEN = `declare const scene: import('three').Scene, camera: import('three').PerspectiveCamera,
  renderer: import('three').WebGLRenderer, element: HTMLElement, dt: number, speed: number;`;
const PROJECT = {
  extends: '../../tsconfig.json',
  compilerOptions: { paths: { 'sept-horloges': ['./src/index.ts'] }, moduleDetection: 'force', noUnusedLocals: false },
  include: ['.'],
  exclude: ['src/cli'],
};

/** Writes the examples beside a copy of the source, or into it if they give a path, and lists the new era there. */
beforeAll(() => {
  const files = blocksIn('ts').map(({ page, code }, i) => [
    code.match(/^\/\/ (src\S+)\n/)?.[1] ?? `${page}.${i}.ts`,
    code,
  ]);
  rmSync(SCRATCH, { recursive: true, force: true });
  cpSync('src', join(SCRATCH, 'src'), { recursive: true });
  const line = pageAt('docs/new-tableau.md').spans.find((span) => span.startsWith('{ era:'));
  files.push([LIST, readFileSync(LIST, 'utf8').replace('] as const', `${line}] as const`)]);
  for (const [path, text] of [...files, ['given.d.ts', GIVEN], ['tsconfig.json', JSON.stringify(PROJECT)]]) {
    mkdirSync(dirname(join(SCRATCH, path)), { recursive: true });
    writeFileSync(join(SCRATCH, path), text);
  }
});

test('the TypeScript examples compile against the real exports', () => {
  const { stdout, status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', SCRATCH], {
    encoding: 'utf8',
  });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

test('a new era takes the one folder and the one line that its page gives', async () => {
  const from = (path) => import(resolve(SCRATCH, 'src', path));
  const { checkStreet: check } = await from('street/check/check-street.ts');
  const own = check(await (await from('tableaux/load-era.ts')).loadEra('mist'));
  expect(own).toMatchObject({ title: expect.stringContaining('Quai des Brumes'), faults: [] });
  const generated = check({ era: 'mist', length: 20, fill: true, props: [{ kind: 'mooring', x: 6 }] });
  expect(generated).toMatchObject({ title: expect.stringContaining('2200'), faults: [] });
  const words = (await from('workshop/words/words.ts')).wordsIn('fr');
  expect([words.eraTitle('mist'), words.kind('mooring')]).toEqual(['Brumes', 'Bitte d’amarrage']);
});

const expectSound = (street) => expect(checkStreet(loadStreet(street)).faults).toEqual([]);
/** By a key that only its format has. */
const READERS = {
  era: expectSound,
  relic: (house) => expectSound({ era: 'medieval', buildings: [house], props: [], people: [] }),
  scores: (file) => expect(readScores(JSON.stringify(file))).toEqual({ entries: file.scores }),
  damage_scale: (settings) => v.parse(blast, settings),
};

test.each(blocksIn('json'))('a JSON example of $page is read without fault', ({ code }) => {
  const example = JSON.parse(code);
  const format = Object.keys(READERS).find((key) => key in example);
  expect(format, 'a known format').toBeDefined();
  READERS[format](example);
});

/** Each kind of command, and how to check what follows its first words. */
const COMMANDS = [
  [/^(?:npx sept-horloges|npm run cli --)(.*)/, readArguments],
  [/^npm run bench --(.*)/, (args) => readBenchOptions(args, TABLEAUX.length)],
  [/^npm (?:run |(?=start|test))(\S+)$/, ([script]) => expect(Object.keys(manifest.scripts)).toContain(script)],
  [/^npm install \.\/(.*)/, ([tarball]) => expect(tarball).toBe(`${manifest.name}-${manifest.version}.tgz`)],
  [/^npx vitest run (.*)/, ([name]) => expect(PATHS).toContain(`tests/unit/${name}.test.ts`)],
  [/^npx (\S+)/, ([tool]) => expect(existsSync(`node_modules/.bin/${tool}`)).toBe(true)],
];
const NPM_ITSELF = /^npm (ci$|pack$|install git\+)/;
const commands = [
  ...blocksIn('sh').flatMap(({ code }) => code.trim().split('\n')),
  ...PAGES.flatMap(({ spans }) => spans.filter((span) => /^np[mx] /.test(span))),
].map((line) => line.replace(/#.*/, '').trim());

test.each([...new Set(commands)].filter((line) => !NPM_ITSELF.test(line)))('`%s` is a real command', (line) => {
  const [pattern, check] = COMMANDS.find(([each]) => each.test(line)) ?? [];
  expect(pattern, 'a known kind of command').toBeDefined();
  check(line.match(pattern)[1].split(' ').filter(Boolean));
});

test.each(PAGES)('the links of $page lead to a file, and to its heading', ({ page, links }) => {
  const broken = links.filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor && !pageAt(target).anchors.includes(anchor));
  });
  expect(broken).toEqual([]);
});

const PATH = /^[\w.-]+(\/[\w.-]*)+$|^[\w.-]+\.(ts|m?js|css|html|md|txt)$/;
const BUILT = /^(\.cache|dist|lib|node_modules|sept-horloges|test-results)\//;

test.each(PAGES)('the paths that $page names exist', ({ spans }) => {
  const named = spans.filter((span) => PATH.test(span) && !BUILT.test(span));
  // A page may give only the end of a path.
  const exists = (end) => PATHS.some((path) => `/${path}`.endsWith(`/${end.replace(/\/$/, '')}`));
  expect(named.filter((path) => !exists(path))).toEqual([]);
});

test('the README lists every page of docs/', () => {
  const pages = PAGES.map(({ page }) => page).filter((page) => dirname(page) === 'docs');
  expect(pageAt('README.md').links).toEqual(expect.arrayContaining(pages));
});

test.each(Object.entries(BUDGETS))('the manual gives the budget of %s', (name, most) => {
  const [, bound, figure] = pageAt('docs/budgets.md').prose.match(`\\| \`${name}\`.*\\| (Under|At most) ([\\d ]+)`);
  expect(Number(figure.replaceAll(' ', '')) - Number(bound === 'Under')).toBe(most);
});
