import { type BakeInput, LAMP_SOFTNESS, type Lamp, luminance } from '../../materials/light-volume.ts';
import type { Probes } from './probes.ts';

/** Where each value lies among a probe's direct light. */
export const DIRECT = { color: 0, flow: 3, flicker: 6, key: 7, size: 8 } as const;

/** A lamp's reach ends where it would give less than this. */
const FAINTEST = 0.035;
const LONGEST_REACH = 14;

function addLamp(field: Float32Array, probes: Probes, { position, color, radius, normal, flickers }: Lamp): void {
  const { origin, counts, spacing } = probes.grid;
  const brightness = luminance(...color);
  const reach = Math.min(Math.sqrt(brightness / FAINTEST), LONGEST_REACH);
  const first = position.map((value, axis) => Math.max(0, Math.ceil((value - reach - origin[axis]) / spacing)));
  const last = position.map((value, axis) =>
    Math.min(counts[axis] - 1, Math.floor((value + reach - origin[axis]) / spacing)),
  );
  for (let k = first[2]; k <= last[2]; k++) {
    for (let j = first[1]; j <= last[1]; j++) {
      for (let i = first[0]; i <= last[0]; i++) {
        const probe = i + j * probes.strides[1] + k * probes.strides[2];
        if (probes.voxelOf[probe] < 0) continue;
        const x = position[0] - origin[0] - i * spacing;
        const y = position[1] - origin[1] - j * spacing;
        const z = position[2] - origin[2] - k * spacing;
        const distance = Math.sqrt(x * x + y * y + z * z) + 1e-6;
        const facing = normal ? -(x * normal[0] + y * normal[1] + z * normal[2]) / distance : 1;
        if (distance >= reach || facing <= 0) continue;
        if (
          probes.voxels.trace(probes.voxelOf[probe], x / distance, y / distance, z / distance, distance - radius) >= 0
        )
          continue;

        const falloff = (facing * (1 - (distance / reach) ** 4)) / (distance * distance + LAMP_SOFTNESS);
        // Close to a lamp, its light comes from all round rather than from a point.
        const flow = (brightness * falloff) / Math.max(distance, 2 * spacing);
        const at = probe * DIRECT.size;
        for (let c = 0; c < 3; c++) field[at + DIRECT.color + c] += color[c] * falloff;
        field[at + DIRECT.flow] += x * flow;
        field[at + DIRECT.flow + 1] += y * flow;
        field[at + DIRECT.flow + 2] += z * flow;
        if (flickers) field[at + DIRECT.flicker] += brightness * falloff;
      }
    }
  }
}

/** What reaches each probe straight from the lamps, and whether the key light does. */
export function bakeDirect(probes: Probes, { lamps, key }: BakeInput): Float32Array {
  const field = new Float32Array(probes.count * DIRECT.size);
  for (const lamp of lamps) addLamp(field, probes, lamp);
  const [x, y, z] = key.direction;
  for (let probe = 0; probe < probes.count; probe++) {
    const voxel = probes.voxelOf[probe];
    if (voxel >= 0 && probes.voxels.trace(voxel, x, y, z, Infinity) < 0) field[probe * DIRECT.size + DIRECT.key] = 1;
  }
  probes.dilate(field);
  return field;
}
