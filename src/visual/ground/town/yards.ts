import { lerp, type Vec2 } from '../../../core/math.ts';
import { noise } from '../../../core/noise.ts';
import { without } from '../../../layout/convex.ts';
import { boundsOf, type Polygon } from '../../../layout/polygon.ts';
import type { Terrain } from '../../../layout/town/terrain.ts';
import { face } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { GroundPlan } from '../ground-plan.ts';
import { cutSpan, laySlabs, type PieceOfGround } from './piece-of-ground.ts';
import { wallPlot } from './plot-walls.ts';

/** Yards lie this far under the land, clear of the floors of shop windows and doorways. */
const SUNK = 0.22;
const HORIZON = 600;
/** The land is in plots of this size, up to `reach` from a way. This share of their sides is `walled`. */
const PLOT = { x: 12, z: 8, reach: 24, walled: 0.6 };

/** What grows in each plot of the land. */
const CROPS = ['leaf', 'leaf', 'leaf', 'moss', 'moss', 'herb', 'mud'] as const;

const paintLand = (b: MeshBuilder, { earth }: GroundPlan, crop: (typeof CROPS)[number] = 'leaf'): MeshBuilder =>
  b.paint('turf', crop, 0.8).set({ wetness: 0.02, grime: earth * 0.25 });

/** The land that the ways and squares leave: under the houses, behind them, and round the town. */
export function layYards(ground: PieceOfGround, isBuiltOn: (point: Vec2) => boolean): void {
  const { b, layout, plan, area } = ground;
  const { terrain, open } = layout;
  const heightAt = (x: number, z: number): number => terrain.levelAt(x, z) - SUNK;
  const corner = ([x, z]: Vec2) => {
    b.shade = lerp(0.45, 0.95, noise(x / 512, z / 512, 30, 30, 5));
    const normal = [heightAt(x - 1, z) - heightAt(x + 1, z), 2, heightAt(x, z - 1) - heightAt(x, z + 1)] as const;
    return { y: heightAt(x, z), normal, uv: [x, -z] as const };
  };
  for (const [left, right] of cutSpan([area.minX, area.maxX], [], terrain.spacing))
    for (const [near, far] of cutSpan([area.minZ, area.maxZ], [], terrain.spacing)) {
      const cell: Polygon = [
        [left, near],
        [right, near],
        [right, far],
        [left, far],
      ];
      const outlines = open.around
        .within(boundsOf(cell, -0.01))
        .reduce((parts, { sides }) => parts.flatMap((part) => without(part, sides)), [cell]);
      const isFarmed = layout.open.around.within(boundsOf(cell, PLOT.reach)).length > 0;
      const plot = b.random.fork(`plot ${Math.floor(left / PLOT.x)} ${Math.floor(near / PLOT.z)}`);
      const [crop, ...walled] = [plot.pick(CROPS), plot.chance(PLOT.walled), plot.chance(PLOT.walled)];
      if (isFarmed && walled[0] && left % PLOT.x === 0) wallPlot(ground, [cell[0], cell[3]], isBuiltOn);
      if (isFarmed && walled[1] && near % PLOT.z === 0) wallPlot(ground, [cell[0], cell[1]], isBuiltOn);
      laySlabs(
        paintLand(b, plan, isFarmed ? crop : undefined),
        outlines.map((outline) => ({ outline, corner })),
      );
    }
}

/** Level land under it all and on to the horizon, so that no view finds an edge. */
export function layPlain(b: MeshBuilder, plan: GroundPlan, { bounds, lowest }: Terrain): void {
  const [minX, minZ, maxX, maxZ] = [
    bounds.minX - HORIZON,
    bounds.minZ - HORIZON,
    bounds.maxX + HORIZON,
    bounds.maxZ + HORIZON,
  ];
  const y = lowest - 2 * SUNK;
  face(paintLand(b, plan), [
    [minX, y, maxZ],
    [maxX, y, maxZ],
    [maxX, y, minZ],
    [minX, y, minZ],
  ]);
}
