import { tube } from '../../geometry/curved.ts';
import { card } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { groundUnder, type Plan } from '../plan.ts';

const CLUMPS = 70;

/** Ivy that climbs the corner furthest from the door, spreads as it rises, and keeps off the openings. */
export function drawIvy(b: MeshBuilder, { house, fronts, door }: Plan): void {
  const side = door.x > 0 ? -1 : 1;
  const corner = side * (house.width / 2 - 0.25);
  const reach = Math.min(house.height - 0.4, 7.5);
  b.paint('wood', 'darkOak');
  tube(
    b,
    [
      [corner, Math.min(groundUnder(fronts[0], corner), 0) - 0.1, 0.22],
      [corner - side * 0.08, 0.8, 0.12],
      [corner + side * 0.04, 1.7, 0.12],
      [corner - side * 0.1, 2.6, 0.1],
    ],
    [0.05, 0.035, 0.03, 0.015],
  );
  for (let clump = 0; clump < CLUMPS; clump++) {
    const y = b.random.range(0.4, reach);
    const x =
      corner -
      side * b.random.next() ** 1.5 * Math.min(house.width - 0.6, 0.3 + 2.6 * Math.sin((y / reach) ** 1.4 * 2.7));
    const { storey, cells } = fronts.findLast((front) => front.storey.floor <= y + 0.3) ?? fronts[0];
    const covers = cells.some(
      ({ opening: hole }) =>
        hole &&
        Math.abs(x - hole.x) < hole.width / 2 + 0.1 &&
        Math.abs(y - storey.floor - hole.y - hole.height / 2) < hole.height / 2 + 0.1,
    );
    if (covers) continue;
    b.paint('ivy', 'leaf', b.random.range(0.7, 1.3)).sway = 0.012;
    const size = b.random.range(0.75, 1.1);
    b.at(
      {
        x,
        y,
        z: storey.overhang + b.random.range(0.15, 0.26),
        yaw: b.random.jitter(0.45),
        pitch: b.random.range(-0.3, 0.05),
      },
      () => card(b, size, size),
    );
  }
}
