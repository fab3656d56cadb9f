import { QUARTER_TURN, SIDES } from '../../core/math.ts';
import { solidBox } from '../../visual/geometry/declare.ts';
import { plate } from '../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { rectangle } from '../../visual/geometry/outlines.ts';
import { type Opening, wall } from '../../visual/geometry/wall.ts';
import { linearOf } from '../../visual/palette.ts';
import type { Theme } from '../../visual/theme.ts';
import { along, HALF, type RoomStyle, THICKNESS, WALLS, type WallName, WIDTH } from './plan.ts';

/** Beams and lamps hang this far under the ceiling. */
const OVERHEAD = 0.45;
/** They keep the snow off the sills. */
const EAVES = 0.5;
/** What a square metre of window gives at one metre, for each unit of the sky's light. */
const SKYLIGHT = 0.5;

export type Openings = Pick<RoomStyle, 'door' | 'windows'>;

export const openingsIn = (name: WallName, { door, windows }: Openings): readonly Opening[] =>
  name === 'windows' ? windows : name === 'door' ? [{ ...door, open: true }] : [];

/** The four walls in the builder's paint, around the door and the windows. */
export function drawWalls(b: MeshBuilder, style: Openings & Pick<RoomStyle, 'height'>): void {
  for (const name of WALLS)
    along(b, name)({}, () => wall(b, { width: WIDTH, top: style.height, openings: openingsIn(name, style) }));
}

/** A level face from wall to wall, in the builder's paint: a floor at 0, a ceiling above. */
export const drawLevel = (b: MeshBuilder, y: number): void =>
  b.at({ y, pitch: y > 1 ? QUARTER_TURN : -QUARTER_TURN }, () =>
    plate(b, rectangle(WIDTH + 2 * THICKNESS, WIDTH + 2 * THICKNESS)),
  );

/** What no one sees: the outer walls and the roof, which keep the light out; the colliders; the sky's light. */
export function drawShell(b: MeshBuilder, { height, windows }: RoomStyle, { light }: Theme): void {
  const [outer, top] = [WIDTH + 2 * THICKNESS, height + THICKNESS];
  b.paint('matte', 'stone');
  for (const name of WALLS)
    along(b, name)({}, () => {
      const openings = name === 'windows' ? windows.map((hole) => ({ ...hole, reveal: 0.001 })) : [];
      b.at({ z: -THICKNESS, scale: [1, 1, -1] }, () => wall(b, { width: outer, bottom: -0.2, top, openings }));
      solidBox(b, [outer, top, THICKNESS], [0, top / 2, -THICKNESS / 2]);
    });
  b.at({ y: top, pitch: -QUARTER_TURN }, () => plate(b, rectangle(outer + 2 * EAVES, outer + 2 * EAVES)));
  solidBox(b, [outer, 1, outer], [0, height - OVERHEAD + 0.5, 0]);

  // Twenty rays a probe would find a window only by luck, so each is two lamps.
  for (const { x, y, width, height: tall } of windows)
    b.declare({
      lamps: SIDES.map((side) => ({
        position: [HALF - 0.05, y + tall * (0.5 + side * 0.22), x],
        normal: [-1, 0, 0],
        color: linearOf(light.sky, (light.hemisphereIntensity * SKYLIGHT * width * tall) / 2),
        radius: 0.3,
      })),
    });
}
