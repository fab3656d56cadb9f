import { SIDES, type Vec2, type Vec3 } from '../../../core/math.ts';
import { between, middleOf } from '../../../layout/polygon.ts';
import { box, OPEN_ENDED, STANDING } from '../../geometry/boxes.ts';
import { lathe } from '../../geometry/curved.ts';
import { emit } from '../../geometry/declare.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { cornersOf, depthWithin, type Footprint } from '../footprint/footprint.ts';
import { wingsOf } from '../footprint/wings.ts';
import type { House } from '../options.ts';
import type { Plan } from '../plan.ts';

export const extraHeight = ({ tallChimneys }: House): number => (tallChimneys ? 1.3 : 0);

const STACK = { width: 0.7, depth: 1.05 };

const paintStack = (b: MeshBuilder, { baseColor, tallChimneys, facing = 'ashlar', wall }: House): MeshBuilder =>
  tallChimneys ? b.paint(facing, wall) : b.paint('stone', baseColor);

/** A stack from `foot` up to `top`, with a cap, two sooty pots and its smoke. */
export function drawChimney(b: MeshBuilder, [x, foot, z]: Vec3, top: number, house: House): void {
  const { baseColor: color, tallChimneys: tall } = house;
  b.at({ x, y: top, z, roll: b.random.jitter(0.02) }, () => {
    box(paintStack(b, house), [STACK.width, top - foot, STACK.depth], [0, (foot - top) / 2, 0], OPEN_ENDED);
    box(b.paint('stoneLight', color, 0.8), [0.84, 0.1, 1.19], [0, -0.5, 0]);
    box(b.paint('stoneLight', color, 0.45), [0.9, 0.16, 1.25], [0, 0.05, 0], { bevelled: 'top', bevel: 0.08 });
    for (const side of SIDES) {
      const height = b.random.range(0.45, 0.7) + (tall ? 0.3 : 0);
      b.at({ z: side * 0.27 }, () =>
        lathe(
          b.paint('matte', tall ? 'terracotta' : 'oldTile', 0.7),
          [
            [0.17, 0.1],
            [0.11, height],
            [0.14, height + 0.06],
            [0, height],
          ],
          5,
        ),
      );
    }
    emit(b, 'smoke', [0, 0.7, 0], 0.5, 'white');
  });
}

/** The same from afar. */
export const sketchChimney: typeof drawChimney = (b, [x, foot, z], top, house) =>
  box(paintStack(b, house), [STACK.width, top + 0.2 - foot, STACK.depth], [x, (top + 0.2 + foot) / 2, z], STANDING);

/** The nearest place to the one wanted, on the way to the heart of the house, where a stack is within its walls. */
function placeWithin(footprint: Footprint, wanted: Vec2): Vec2 | undefined {
  const heart = middleOf(cornersOf(wingsOf(footprint)[0]));
  return [0, 0.1, 0.2, 0.35, 0.5, 0.75, 1]
    .map((share) => between(wanted, heart, share))
    .find((place) => depthWithin(footprint, place) > 0.59);
}

export function raiseChimneys(
  b: MeshBuilder,
  { house }: Plan,
  roofHeightAt: (x: number, z: number) => number,
  draw: typeof drawChimney,
): void {
  const first = b.random.pick(SIDES);
  for (const [wanted, side, back] of [
    [house.chimney, first, 0.2],
    [house.secondChimney, -first, 0.42],
  ] as const) {
    if (!wanted) continue;
    const usual: Vec2 = [side * (house.width / 2 - 0.6), -house.depth * back - 0.2];
    const place = house.footprint ? placeWithin(house.footprint, usual) : usual;
    if (!place) continue;
    const [x, z] = place;
    const top = Math.max(roofHeightAt(x, z) + 1.6, house.height + house.roofRise * b.random.range(0.95, 1.2));
    draw(b, [x, house.height - 0.1, z], top + extraHeight(house), house);
  }
}
