import { expect, test } from 'vitest';
import { exportGlb } from '../../src/visual/export/export-glb.ts';
import { buildBuilding, createVisualMaterials } from '../../src/visual/index.ts';

test('with no canvas, an export is refused, not written with blank textures', async () => {
  await expect(exportGlb(buildBuilding(createVisualMaterials()).group)).rejects.toThrow(/no canvas/);
});

test('a building in place of its group is refused by name', async () => {
  await expect(exportGlb(buildBuilding(createVisualMaterials()))).rejects.toThrow(/the `group` of a house/);
});
