import { type BakeInput, luminance } from '../../materials/light-volume.ts';
import { DIRECT } from './direct.ts';
import type { Probes } from './probes.ts';

/** Where each value lies among a probe's indirect light. */
export const INDIRECT = { color: 0, flow: 3, sky: 6, skyShare: 9, bounce: 10, size: 13 } as const;

const RAYS = 20;
/** The eight probes of each little cube cast different fans; blurring then pools 160 directions. */
const FANS = Array.from({ length: 8 }, (_, fan) => {
  const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
  const rays = Array.from({ length: RAYS }, (_, ray) => {
    const y = 1 - (2 * (ray + (((fan * 5) % 8) + 0.5) / 8)) / RAYS;
    const heading = ray * GOLDEN_ANGLE + (fan * Math.PI) / 4 + 0.3;
    return [Math.cos(heading) * Math.sqrt(1 - y * y), y, Math.sin(heading) * Math.sqrt(1 - y * y)];
  });
  return Float64Array.from(rays.flat());
});
/** The share of the sky that a surface in a street sees, about. */
const SKY_ON_SURFACES = 0.3;
/** The share of the key light that later bounces bring down to a shaded wall from the storeys above it, about. */
const KEY_IN_SHADE = 0.07;

/** Casts a fan of rays from each probe. One that escapes sees the sky; one that lands brings back a bounce. */
export function bakeIndirect(
  probes: Probes,
  direct: Float32Array,
  { key, skyColor, margin = 0, echo = 1 }: BakeInput,
): Float32Array {
  const { voxels } = probes;
  const field = new Float32Array(probes.count * INDIRECT.size);
  const bounced = new Float64Array(3);
  const isInMargin = (probe: number, axis: number): boolean =>
    Math.min(probes.coordinate(probe, axis), probes.grid.counts[axis] - 1 - probes.coordinate(probe, axis)) < margin;
  for (let probe = 0; probe < probes.count; probe++) {
    if (probes.voxelOf[probe] < 0 || isInMargin(probe, 0) || isInMargin(probe, 2)) continue;
    const fan =
      FANS[
        (probes.coordinate(probe, 0) & 1) +
          2 * (probes.coordinate(probe, 1) & 1) +
          4 * (probes.coordinate(probe, 2) & 1)
      ];
    const at = probe * INDIRECT.size;
    for (let ray = 0; ray < RAYS * 3; ray += 3) {
      const hit = voxels.trace(probes.voxelOf[probe], fan[ray], fan[ray + 1], fan[ray + 2], Infinity);
      if (hit < 0) {
        if (fan[ray + 1] <= 0) continue;
        for (let axis = 0; axis < 3; axis++) field[at + INDIRECT.sky + axis] += fan[ray + axis] / RAYS;
        field[at + INDIRECT.skyShare] += 1 / RAYS;
        continue;
      }

      const step = voxels.lastStep;
      const axis = Math.abs(step) === 1 ? 0 : Math.abs(step) === voxels.strides[1] ? 1 : 2;
      const outward = step > 0 ? -1 : 1;
      const lit = probes.before(hit, step) * DIRECT.size;
      const lampShare = shareOnFace(direct, lit, axis, outward);
      const keyShare =
        direct[lit + DIRECT.key] * Math.max(0, key.direction[axis] * outward) + (echo - 1) * KEY_IN_SHADE;
      for (let c = 0; c < 3; c++) {
        const reflected = voxels.albedos[hit * 3 + c] / 255 / RAYS;
        // A ray stands for 4π / RAYS steradians, and a matt surface spreads what it gets over π.
        bounced[c] = 4 * reflected * direct[lit + DIRECT.color + c] * lampShare;
        field[at + INDIRECT.color + c] += bounced[c];
        field[at + INDIRECT.bounce + c] += echo * reflected * (key.color[c] * keyShare + skyColor[c] * SKY_ON_SURFACES);
      }
      const brightness = luminance(bounced[0], bounced[1], bounced[2]);
      for (let c = 0; c < 3; c++) field[at + INDIRECT.flow + c] += fan[ray + c] * brightness;
    }
  }
  probes.blur(field);
  probes.dilate(field);
  return field;
}

/** The share of a probe's lamplight that falls on a face: its flow by the cosine, the rest evenly. */
function shareOnFace(direct: Float32Array, at: number, axis: number, outward: number): number {
  const total = luminance(direct[at + DIRECT.color], direct[at + DIRECT.color + 1], direct[at + DIRECT.color + 2]);
  if (total === 0) return 0;
  const flow = at + DIRECT.flow;
  const focused = Math.sqrt(direct[flow] ** 2 + direct[flow + 1] ** 2 + direct[flow + 2] ** 2);
  return ((total - focused) / 4 + Math.max(0, direct[flow + axis] * outward)) / total;
}
