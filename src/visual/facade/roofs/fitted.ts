import { spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { face } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { depthWithin, type Footprint } from '../footprint/footprint.ts';
import { frameOf, pointBehind, type WallLine } from '../footprint/walls.ts';
import type { House } from '../options.ts';
import { type Plan, topOf } from '../plan.ts';
import type { FacadeStyle } from '../style.ts';
import { heightIn, layRoof, type Rim, type Roof, type RoofShape } from './lay-roof.ts';

/** A style's roof as it is fitted to any plan, and as it is seen from afar. All is drawn from the level of the eaves. */
export interface FittedRoof {
  shape(house: House, top: Footprint): RoofShape;
  /** Sets the builder's paint for one band of the section. */
  paint(b: MeshBuilder, house: House, band: number): void;
  /** Default: as the wall below. */
  paintGable?(b: MeshBuilder, house: House): void;
  /** Given, the roof overhangs, and is this thick over its boarding. */
  thickness?(roof: Roof): number;
  /** Adds what is seen from near. */
  dress(b: MeshBuilder, plan: Plan, roof: Roof, style: FacadeStyle): void;
  /** Adds, in its place, the few blocks of it that show against the sky. */
  sketch?(b: MeshBuilder, plan: Plan, roof: Roof, style: FacadeStyle): void;
  /** Whether `dress` draws the gable over this wall. */
  ownsGable?(roof: Roof, wall: WallLine): boolean;
}

/** Draws each straight stretch of a rim, in the frame of its side. */
export function alongRim(b: MeshBuilder, { side, out, profile }: Rim, draw: (from: Vec3, to: Vec3) => void): void {
  b.at(frameOf(side), () => {
    for (let i = 1; i < profile.length; i++) draw([...profile[i - 1], out], [...profile[i], out]);
  });
}

/** The gables that rise over walls, and not the few centimetres that close the eaves. */
export const trueGables = ({ gables, shape }: Roof): Rim[] =>
  gables.filter(({ side: { wall } }) => wall && !shape.slopes.includes(wall));

export const frontsOf = ({ top }: Roof): WallLine[] => top.outline.filter(({ role }) => role === 'front');

/** Whether the slope over a wall is whole at `x` along it, for a dormer of this size. */
export function hasRoomFor(roof: Roof, wall: WallLine, x: number, [width, depth]: Vec2): boolean {
  return [x - width / 2, x + width / 2].every((along) =>
    [0.2, depth].every((behind) => {
      const point = pointBehind(wall, along, behind);
      return depthWithin(roof.top, point) > 0.05 && roof.heightAt(point) > heightIn(roof.section, behind) - 0.3;
    }),
  );
}

/** Draws over each bay of each front that has room for a dormer, about the foot of the slope. */
export function overBays(b: MeshBuilder, { faces, topStorey }: Plan, roof: Roof, size: Vec2, draw: () => void): void {
  for (const [i, { house, onWay, width }] of faces.filter(({ storey }) => storey === topStorey).entries()) {
    const wall = roof.top.outline[i];
    for (const x of onWay ? spread(house.pilasterBays, -width / 2, width / 2) : [])
      if (hasRoomFor(roof, wall, x, size)) b.at(frameOf(wall), () => b.at({ x }, draw));
  }
}

/** Closes the top of a house, with all its detail or as it is seen from afar. Returns its height over a point. */
export function fitRoof(
  b: MeshBuilder,
  plan: Plan,
  style: FacadeStyle,
  detail: 'dress' | 'sketch' = 'dress',
): (x: number, z: number) => number {
  const { house, topStorey } = plan;
  const form = style.fittedRoof(house);
  const top = topOf(plan);
  const roof = layRoof(top, form.shape(house, top));
  const thickness = form.thickness?.(roof) ?? 0;
  b.at({ y: house.height }, () => {
    for (const { points, band } of roof.facets) {
      form.paint(b, house, band);
      face(b, points);
    }
    if (thickness) b.paint('planks', house.timberColor, 0.7);
    for (const { points } of thickness ? roof.facets : [])
      face(b, points.map(([x, y, z]): Vec3 => [x, y - thickness, z]).reverse());
    for (const gable of roof.gables) {
      const { wall } = gable.side;
      if (wall && detail === 'dress' && form.ownsGable?.(roof, wall)) continue;
      if (!wall) form.paint(b, house, roof.section.length - 2);
      else if (form.paintGable) form.paintGable(b, house);
      else style.paintWall(b, house, topStorey);
      // A gable stops just under the covering, which it would otherwise show through.
      const sunk = wall ? Math.min(thickness, 0.03) : 0;
      alongRim(b, gable, ([left, first], [right, second]) => {
        if (Math.max(first, second) > sunk + 1e-4)
          face(b, [
            [left, 0, 0],
            [right, 0, 0],
            [right, Math.max(second - sunk, 0), 0],
            [left, Math.max(first - sunk, 0), 0],
          ]);
      });
    }
    form[detail]?.(b, plan, roof, style);
  });
  return (x, z) => house.height + roof.heightAt([x, z]);
}
