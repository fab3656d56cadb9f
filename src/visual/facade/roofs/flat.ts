import { SIDES, spread, type Vec2 } from '../../../core/math.ts';
import { box, STANDING } from '../../geometry/boxes.ts';
import { lathe, rod } from '../../geometry/curved.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { moulding } from '../../geometry/moulding.ts';
import { circle } from '../../geometry/outlines.ts';
import { drawAerial } from '../elements/services.ts';
import { depthWithin } from '../footprint/footprint.ts';
import { frameOf } from '../footprint/walls.ts';
import type { House } from '../options.ts';
import { mitresOf, type Plan } from '../plan.ts';
import type { FacadeStyle } from '../style.ts';
import type { FittedRoof } from './fitted.ts';
import type { Roof, RoofShape } from './lay-roof.ts';

const PARAPET = 0.55;

/** Whether something of this radius can stand at a point of the roof. */
type HasRoom = (x: number, z: number, radius: number) => boolean;

export const levelAt = (height: number): RoofShape => ({
  slopes: [],
  section: () => [
    [0, height],
    [1, height],
  ],
});

/** Runs a moulding round the top of the walls, from the eaves. */
export function edgeRoof(b: MeshBuilder, { faces, topStorey }: Plan, profile: readonly Vec2[]): void {
  for (const face of faces.filter(({ storey }) => storey === topStorey))
    b.at({ ...face.frame, y: 0 }, () => moulding(b, profile, -face.width / 2, face.width / 2, mitresOf(face)));
}

/** The lift's housing, about the middle of a roof of this depth. Returns the side that it stands on. */
function raiseHousing(b: MeshBuilder, house: House, depth: number, hasRoom: HasRoom, louvred: boolean): number {
  const { width, roofRise } = house;
  const side = b.random.pick(SIDES);
  const [x, z] = [side * width * 0.22, depth * 0.18];
  if (SIDES.every((across) => SIDES.every((along) => hasRoom(x + across * width * 0.15, z + along * depth * 0.15, 0))))
    b.at({ x, y: PARAPET, z }, () => {
      box(b.paint('concrete', house.wall), [width * 0.3, roofRise, depth * 0.3], [0, roofRise / 2, 0], STANDING);
      if (louvred)
        box(b.paint('slats', 'iron'), [width * 0.18, roofRise * 0.4, depth * 0.3 + 0.06], [0, roofRise * 0.6, 0]);
    });
  return side;
}

/** That housing, a tank on legs, and aerials. */
function furnish(b: MeshBuilder, house: House, depth: number, hasRoom: HasRoom): void {
  const { width } = house;
  const side = raiseHousing(b, house, depth, hasRoom, true);
  const tank = { x: -side * width * 0.25, y: PARAPET, z: depth * 0.3 };
  if (hasRoom(tank.x, tank.z, 0.6))
    b.at(tank, () => {
      lathe(
        b.paint('plating', 'zinc'),
        [
          [0, 0.7],
          [0.55, 0.7],
          [0.55, 1.7],
          [0, 1.95],
        ],
        8,
      );
      for (const [x, z] of circle(0.45, 4)) rod(b, [x * 1.2, 0, z * 1.2], [x, 0.7, z], 0.03, 3);
    });
  for (const along of spread(3, -width / 2, width / 2)) {
    const [x, z] = [along + b.random.jitter(0.6), depth / 2 - b.random.range(0.3, 1.2)];
    if (hasRoom(x, z, 0.1)) b.at({ x, y: 0.5, z }, () => drawAerial(b, b.random.range(1.8, 3.8)));
  }
}

/** A flat roof behind a parapet. */
export const flatRoof: FacadeStyle['roof'] = (b, { house, topStorey }) => {
  const { width, height } = house;
  const front = topStorey.overhang;
  const depth = house.depth + front;
  b.at({ y: height, z: front - depth / 2 }, () => {
    b.paint('concrete', house.trimColor).grime = 0.9;
    box(b, [width + 0.16, PARAPET, depth + 0.4], [0, 0.26, 0], { upright: true });
    box(b.paint('iron', 'zinc'), [width + 0.24, 0.06, depth + 0.5], [0, 0.56, 0], { upright: true });
    furnish(b, house, depth, () => true);
  });
  return () => height;
};

/** Draws about the middle of the part of a roof that lies behind the door's front. */
function onRoof(b: MeshBuilder, { house, topStorey }: Plan, { top }: Roof, draw: typeof furnish): void {
  const [width, depth] = [Math.min(house.width, 14), Math.min(house.depth + topStorey.overhang, 14)];
  const { x: middle, z: front } = frameOf(top.outline[0]);
  const hasRoom: HasRoom = (x, z, radius) => depthWithin(top, [middle + x, front - depth / 2 + z]) > radius;
  b.at({ x: middle, z: front - depth / 2 }, () => draw(b, { ...house, width }, depth, hasRoom));
}

export const fittedFlat: FittedRoof = {
  shape: () => levelAt(PARAPET + 0.02),
  paint: (b) => void b.paint('iron', 'zinc'),
  paintGable: (b, house) => void b.paint('concrete', house.trimColor),
  dress(b, plan, roof) {
    onRoof(b, plan, roof, furnish);
    b.paint('concrete', plan.house.trimColor).grime = 0.9;
    edgeRoof(b, plan, [
      [0, 0],
      [0.1, 0],
      [0.1, PARAPET],
    ]);
    edgeRoof(b.paint('iron', 'zinc'), plan, [
      [0.1, PARAPET],
      [0.15, PARAPET],
      [0.15, PARAPET + 0.07],
      [-0.15, PARAPET + 0.07],
      [-0.15, PARAPET],
    ]);
  },
  sketch: (b, plan, roof) => onRoof(b, plan, roof, (...place) => raiseHousing(...place, false)),
};
