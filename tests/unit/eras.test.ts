import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { faultsOfLayers } from '../../scripts/check-layers.mjs';
import { relicEraOf } from '../../src/relics/eras.ts';
import { propsOf } from '../../src/street/prop-kinds.ts';
import { ALL_PROPS, MANIFESTS } from '../../src/tableaux/every-era.ts';
import { loadEra } from '../../src/tableaux/load-era.ts';
import { byEra, ERAS } from '../../src/tableaux/tableaux.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { defineProp } from '../../src/visual/decor/define-prop.ts';

test('each folder of the ages is listed, and an era has one name', async () => {
  const folders = readdirSync('src/tableaux', { withFileTypes: true }).filter((each) => each.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual(ERAS.toSorted());
  for (const era of ERAS) {
    const manifest = await loadEra(era);
    expect([manifest.file.era, manifest.theme.id]).toEqual([era, era]);
    expect([MANIFESTS[era], THEMES[era]]).toEqual([manifest, manifest.theme]);
  }
});

test('a listed era with no folder is named', () => {
  expect(() => byEra({ './medieval/index.ts': 1 })).toThrow('"renaissance" is listed');
});

test('eras may share a prop, but two props may not share a name', () => {
  expect(Object.keys(propsOf({ barrel: ALL_PROPS.barrel, helper() {} }, [ALL_PROPS.barrel]))).toEqual(['barrel']);
  expect(() => propsOf(ALL_PROPS, [defineProp('barrel', {}, () => {})])).toThrow('Two props are named "barrel"');
});

test('an era with no Relics of its own has those of 1350', () => {
  expect(['neon', 'mist', 'constructor'].map(relicEraOf)).toEqual(['neon', 'medieval', 'medieval']);
});

test('the lint refuses an import that runs up or across, a file in no layer, and a crowded folder', () => {
  const faults = faultsOfLayers([
    ['app/walk.ts', "import { a } from '../core/math.ts';"],
    ['street/read.ts', "import { a } from '../tableaux/themes.ts'; import { b } from '../tableaux/neon/index.ts';"],
    ['visual/decor/well.ts', "import type { A } from '../facade/plan.ts';"],
    ['traveler/walker.ts', "await import('../relics/game.ts');"],
    ['misc/stray.ts', ''],
    ...Array.from({ length: 31 }, (_, i) => [`core/${i}.ts`, '']),
  ]);
  expect(faults.map((fault) => fault.split(' ')[0])).toEqual([
    'street/read.ts',
    'visual/decor/well.ts',
    'traveler/walker.ts',
    'misc/stray.ts',
    'core',
  ]);
});
