import { lerp, SIDES, spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { beam, box, ON_WALL } from '../../geometry/boxes.ts';
import { face } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { type Opening, wall } from '../../geometry/wall.ts';
import type { Site } from '../cells.ts';
import { drawArchStones } from '../elements/stonework.ts';
import type { House } from '../options.ts';
import { type Cell, FOOTING, type Plan } from '../plan.ts';
import type { FacadeStyle, Fittings } from '../style.ts';
import { cornersOf, type Footprint } from './footprint.ts';
import { alongOf, frameOf, type Ring, shifted } from './walls.ts';

/** Over the highest corner: 2.8 m, and the lip of the lintel. */
export const PASSAGE_HEADROOM = 2.85;
const SIDE_WALL = 0.12;
/** How far the mouth stands in from the side walls, and how deep it is. */
const [JAMB, REVEAL] = [0.08, 0.3];
const BEAM = { spacing: 0.9, width: 0.16, depth: 0.18 };
const LAMP_SPACING = 8;

/** A timber house rests on a beam. */
export const archRise = ({ timber, width }: House, { lintels }: FacadeStyle): number =>
  timber || lintels ? 0 : Math.min(width * 0.22, 0.9);

/** The faces of the walls that line the way. */
const liningOf = (ring: Ring): Ring => shifted(ring, (_, i) => (i % 2 ? -SIDE_WALL : 0));

/** The opening at one end. Its sill is the foot of the wall, so that no threshold crosses the way. */
export function passageMouth({ house, style }: Site, ring: Ring, end: number): Cell {
  const { from, to } = liningOf(ring)[end];
  const [left, right] = [alongOf(ring[end], from), alongOf(ring[end], to)];
  const [x, width] = [(left + right) / 2, right - left - 2 * JAMB];
  const rise = Math.min(archRise(house, style), width / 2);
  const opening = { x, y: -FOOTING, width, height: house.doorHeight + FOOTING, rise, reveal: REVEAL, open: true };
  return { kind: 'passage', x, width: ring[end].width, opening };
}

/** The beam on its posts, or the stones of the arch. The origin is the middle of the sill. */
function dressMouth(b: MeshBuilder, house: House, opening: Opening): void {
  const { width, height, rise } = opening;
  if (rise > 0) {
    drawArchStones(b, opening, house.trimColor, 0.16);
    return;
  }
  if (house.timber) b.paint('wood', house.timberColor);
  else b.paint('concrete', house.trimColor);
  box(b, [width + 2 * JAMB + 0.2, 0.3, REVEAL + 0.1], [0, height + 0.14, -REVEAL / 2]);
  for (const side of SIDES) {
    const x = (side * width) / 2;
    box(b, [0.2, height, 0.2], [x + side * 0.08, height / 2, -0.06], ON_WALL);
    if (house.timber) beam(b, [x + side * 0.05, height - 0.5, -0.06], [x - side * 0.45, height + 0.05, -0.06], 0.12);
  }
}

/** The walls and the ceiling of the way, down to `foot`. From afar it needs no more. */
export function linePassage(
  b: MeshBuilder,
  plan: Plan,
  style: FacadeStyle,
  { outline }: Footprint,
  foot: number,
): void {
  const { house, storeys } = plan;
  const lining = liningOf(outline);
  const ceiling = house.doorHeight + BEAM.depth + 0.05;
  style.paintWall(b, house, storeys[0]);
  for (const side of [lining[1], lining[3]])
    b.at(frameOf(side), () => b.at({ yaw: Math.PI }, () => wall(b, { width: side.width, bottom: foot, top: ceiling })));
  face(
    house.timber ? b.paint('planks', house.timberColor) : b.paint('plaster', 'limewash'),
    cornersOf(lining)
      .reverse()
      .map(([x, z]): Vec3 => [x, ceiling, z]),
  );
}

/** What is seen from near: both mouths from within and without, the beams, and the lamps. */
export function dressPassage(
  b: MeshBuilder,
  { house, storeys, faces, level }: Plan,
  style: FacadeStyle,
  fittings: Fittings,
  { outline }: Footprint,
): void {
  for (const { frame, width, cells, onWay } of [faces[0], faces[2]]) {
    const opening = cells[0].opening as Opening;
    b.at(frame, () => {
      style.paintWall(b, house, storeys[0]);
      const inner = { width, bottom: opening.y, top: storeys[0].height, openings: [{ ...opening, reveal: 0.01 }] };
      b.at({ z: -REVEAL, scale: [1, 1, -1] }, () => wall(b, inner));
      if (onWay) b.at({ x: opening.x, y: opening.y }, () => dressMouth(b, house, opening));
    });
  }
  const [, right, , left] = liningOf(outline);
  const at = (from: Vec2, to: Vec2, share: number): Vec3 => [
    lerp(from[0], to[0], share),
    house.doorHeight + BEAM.depth / 2 + 0.06,
    lerp(from[1], to[1], share),
  ];
  if (house.timber) b.paint('wood', house.timberColor);
  else b.paint('trim', house.trimColor);
  for (const share of spread(Math.round(right.width / (BEAM.spacing * (house.timber ? 1 : 2))), 0, 1))
    beam(b, at(left.to, left.from, share), at(right.from, right.to, share), BEAM.depth, BEAM.width);
  for (const share of spread(Math.ceil(right.width / LAMP_SPACING), 0, 1)) {
    const place = { x: (share - 0.5) * right.width, y: lerp(...right.levels, share) - level + 2.7, yaw: Math.PI };
    b.at(frameOf(right), () => b.at(place, () => fittings.lamp(b)));
  }
}
