import { expect, test } from 'vitest';
import { ALL_PROPS } from '../../src/tableaux/every-era.ts';
import { THEMES } from '../../src/tableaux/themes.ts';
import { createVisualMaterials } from '../../src/visual/index.ts';
import { FLAWLESS, flawsOf } from './geometry-checks.ts';

const mats = createVisualMaterials(THEMES.medieval);

// A deep fold or a tight curve can turn a face over, and many of them are drawn by chance.
test.each([
  ['sack', {}],
  ['sack', { open: true }],
  ['barrel', { lying: true }],
  ['basket', {}],
  ['bollard', {}],
  ['trough', { length: 0.8 }],
  ['trough', { length: 5 }],
  ['woodpile', {}],
  ['bins', {}],
  ['roadworks', {}],
  ['gardenBridge', { length: 6 }],
  ['gardenBridge', { length: 60 }],
  ['frostTree', { height: 4 }],
  ['frostTree', { height: 16 }],
  ['cherryTree', { old: true }],
  ['thicket', {}],
  ['slatLamp', {}],
  ['flyover', { length: 10 }],
  ['flyover', { length: 100 }],
  ['crescent', { length: 12, height: 60 }],
  ['crescent', { length: 120, height: 6, mirrored: true }],
  ['fireside', {}],
  ['leafGate', {}],
  ['snowman', {}],
])('a %s with %o is sound, whatever its seed', (kind, options) => {
  for (let seed = 0; seed < 24; seed++) expect(flawsOf(ALL_PROPS[kind](mats, { ...options, seed }))).toEqual(FLAWLESS);
});
