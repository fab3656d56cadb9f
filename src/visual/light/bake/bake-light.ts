// This one module, not all of three: the bake runs in a worker that should stay small.
import { toHalfFloat } from 'three/src/extras/DataUtils.js';
import { bakeDirect, DIRECT } from './direct.ts';
import { bakeIndirect, INDIRECT } from './indirect.ts';
import { Probes } from './probes.ts';
import { type BakeInput, type LightVolume, luminance, SLABS } from './volume.ts';
import { Voxels } from './voxels.ts';

/** Computes lamplight, sky visibility and one bounce over a grid of probes. Equal inputs give equal texels. */
export function bakeLight(input: BakeInput): LightVolume {
  const probes = new Probes(input.grid, new Voxels(input.grid, input, input.openAir));
  const direct = bakeDirect(probes, input);
  const indirect = bakeIndirect(probes, direct, input);

  const texels = new Uint16Array(probes.count * 4 * SLABS.length);
  const [lamps, flow, sky, bounce] = SLABS.map((_, slab) => slab * probes.count * 4);
  for (let probe = 0; probe < probes.count; probe++) {
    const [d, i, out] = [probe * DIRECT.size, probe * INDIRECT.size, probe * 4];
    for (let c = 0; c < 3; c++) {
      texels[lamps + out + c] = toHalfFloat(direct[d + DIRECT.color + c] + indirect[i + INDIRECT.color + c]);
      texels[flow + out + c] = toHalfFloat(direct[d + DIRECT.flow + c] + indirect[i + INDIRECT.flow + c]);
      texels[sky + out + c] = toHalfFloat(indirect[i + INDIRECT.sky + c]);
      texels[bounce + out + c] = toHalfFloat(indirect[i + INDIRECT.bounce + c]);
    }
    const brightness = luminance(direct[d + DIRECT.color], direct[d + DIRECT.color + 1], direct[d + DIRECT.color + 2]);
    texels[lamps + out + 3] = toHalfFloat(brightness && direct[d + DIRECT.flicker] / brightness);
    texels[sky + out + 3] = toHalfFloat(indirect[i + INDIRECT.skyShare]);
  }
  return { grid: input.grid, texels };
}
