import { lerp, SIDES, spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { box, ON_WALL } from '../../geometry/boxes.ts';
import { lathe, rod, sheet } from '../../geometry/curved.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { Opening } from '../../geometry/wall.ts';
import type { Tint } from '../../palette.ts';
import type { House } from '../options.ts';
import { type Face, groundUnder, towardDoor } from '../plan.ts';

/** Two rings of brick on end. It hides the square top of the opening, whose sill's middle is the origin. */
export function drawSegmentalArch(b: MeshBuilder, { width, height, reveal }: Opening, color: Tint): void {
  const [rise, proud] = [Math.min(width * 0.14, 0.26), 0.035];
  const thickness = width > 2 ? 0.45 : 0.34;
  const radius = (width * width) / (8 * rise) + rise / 2;
  const spring = Math.asin((width / 2 + 0.02) / radius);
  const at = (u: number, out: number, z: number): Vec3 => {
    const turn = (2 * u - 1) * spring;
    return [Math.sin(turn) * (radius + out), height - 0.01 - radius + Math.cos(turn) * (radius + out), z];
  };
  const along = (u: number): number => u * 2 * spring * radius + width * 3;
  sheet(b.paint('millBrick', color, 1.15), 8, 1, (u, v) => at(u, v * thickness, proud), {
    uv: (u, v) => [v * thickness, along(u)],
  });
  b.shade = 0.6;
  sheet(b, 8, 1, (u, v) => at(u, 0, lerp(-reveal, proud, v)), { uv: (u, v) => [v * reveal, along(u)] });
}

/** Bricks stepped out under a coping whose top is y = 0. */
export function drawCorbelTable(b: MeshBuilder, width: number, house: House, toothed: boolean): void {
  b.paint('millBrick', house.wall, 0.8).grime = 0.8;
  box(b, [width + 0.3, 0.3, 0.3], [0, -0.24, 0.03], ON_WALL);
  if (toothed)
    for (const x of spread(Math.round(width / 0.5), -width / 2, width / 2))
      box(b, [0.22, 0.22, 0.15], [x, -0.5, 0.075], { omit: ['back', 'top'], upright: true });
  box(b.paint('stoneLight', 'sandstone', 0.7), [width + 0.44, 0.1, 0.5], [0, -0.04, 0.02], { upright: true });
}

/** The cross at the end of a tie rod. */
export function drawTiePlate(b: MeshBuilder): void {
  b.paint('iron', 'soot');
  for (const side of SIDES) rod(b, [-0.16, side * 0.16, 0.02], [0.16, -side * 0.16, 0.02], 0.028, 3);
}

/** One storey of a rainwater pipe, with its collar, `inset` from the end of a front that is away from the door. */
export function drawDownpipe(b: MeshBuilder, face: Face, [inset, sunk]: Vec2, color: Tint): void {
  const { height, index } = face.storey;
  const x = -towardDoor(face.house) * (face.width / 2 - inset);
  const foot = index ? 0 : Math.min(groundUnder(face, x), 0);
  b.at({ x, z: 0.2 - sunk }, () =>
    lathe(
      b.paint('enamel', color),
      [
        [0.055, foot - 0.1],
        [0.055, height - 0.3],
        [0.085, height - 0.28],
        [0.055, height - 0.1],
      ],
      5,
    ),
  );
}
