import { type BakeInput, BRIGHTEST, type LightVolume, luminance, SLABS } from '../../materials/light-volume.ts';
import { bakeDirect, DIRECT } from './direct.ts';
import { bakeIndirect, INDIRECT } from './indirect.ts';
import { Probes } from './probes.ts';
import { Voxels } from './voxels.ts';

/** Computes lamplight, sky visibility and one bounce over a grid of probes. Equal inputs give equal texels. */
export function bakeLight(input: BakeInput): LightVolume {
  const probes = new Probes(input.grid, new Voxels(input.grid, input, input.openAir, input.alsoOpen));
  const direct = bakeDirect(probes, input);
  const indirect = bakeIndirect(probes, direct, input);

  const texels = new Uint8ClampedArray(probes.count * 4 * SLABS.length);
  const slice = probes.strides[2];
  const [lamps, flow, sky, bounce] = SLABS.map((_, slab) => slab * slice * 4);
  const color = [0, 0, 0];
  for (let probe = 0; probe < probes.count; probe++) {
    const [d, i] = [probe * DIRECT.size, probe * INDIRECT.size];
    const out = (probes.coordinate(probe, 2) * slice * SLABS.length + (probe % slice)) * 4;
    for (let c = 0; c < 3; c++) color[c] = direct[d + DIRECT.color + c] + indirect[i + INDIRECT.color + c];
    const brightness = luminance(color[0], color[1], color[2]) + 1e-4;
    // Light too bright to store keeps its hue.
    const ceiling = Math.max(BRIGHTEST.lamps, color[0], color[1], color[2]);
    for (let c = 0; c < 3; c++) {
      texels[lamps + out + c] = 255 * Math.cbrt(color[c] / ceiling);
      texels[flow + out + c] =
        128 + (127 * (direct[d + DIRECT.flow + c] + indirect[i + INDIRECT.flow + c])) / brightness;
      texels[sky + out + c] = 128 + 127 * indirect[i + INDIRECT.sky + c];
      texels[bounce + out + c] = 255 * Math.cbrt(indirect[i + INDIRECT.bounce + c] / BRIGHTEST.bounce);
    }
    texels[lamps + out + 3] = (255 * direct[d + DIRECT.flicker]) / brightness;
    texels[flow + out + 3] = texels[sky + out + 3] = 255 * indirect[i + INDIRECT.skyShare];
  }
  return { grid: input.grid, texels: new Uint8Array(texels.buffer) };
}
