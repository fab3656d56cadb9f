import { Box3, Vector3 } from 'three';
import type { Bounds } from '../../core/colliders.ts';
import type { Grid } from '../../visual/materials/light-volume.ts';
import { HALF } from './plan.ts';

const square = (half: number): Bounds => ({ minX: -half, maxX: half, minZ: -half, maxZ: half });

/** Of the camera, and so of the traveler too. */
export const BOUNDS = square(2.25);
/** Where rain and snow are kept out. */
export const WEATHERED = square(HALF + 2);

/** Where the traveler appears, and where he stands to press E. */
export const SPOTS = { spawn: { x: 0, z: -0.5 }, door: { x: 0, z: -1.9 }, cabinet: { x: 0, z: 1.4 } };

/** What a click may fall on. */
export const HOTSPOTS = {
  cabinet: new Box3(new Vector3(-0.6, 0, HALF - 0.9), new Vector3(0.6, 2.3, HALF)),
  door: new Box3(new Vector3(-0.65, 0, -HALF - 0.2), new Vector3(0.65, 2.3, -HALF + 0.1)),
};

type Triple = [number, number, number];
const look = (from: Triple, to: Triple): { from: Triple; to: Triple } => ({ from, to });

export const VIEWS = {
  entrance: { ...SPOTS.spawn, pitch: 0.2, distance: 3 },
  cabinet: look([0.45, 1.6, 0.35], [0, 1.35, HALF]),
  corner: look([-1.7, 1.75, -2], [1.2, 1.35, 1.6]),
  back: look([1.3, 1.7, 1.6], [-1.1, 1.4, -HALF]),
};

/** Twice as fine as a street's. The baked light fades out over the last three probes, which stand beyond the walls. */
const PROBES = { spacing: 0.25, beyond: 1, lowest: 0.15 };

export function gridFor(height: number): Grid {
  const { spacing, beyond, lowest } = PROBES;
  const reach = Math.ceil((HALF + beyond) / spacing);
  return {
    origin: [-reach * spacing, lowest, -reach * spacing],
    counts: [2 * reach + 1, Math.ceil((height + beyond) / spacing), 2 * reach + 1],
    spacing,
  };
}
