import { divide, spread, TURN, type Vec2 } from '../../../core/math.ts';
import { box, OPEN_ENDED } from '../../geometry/boxes.ts';
import { lathe, sleeve } from '../../geometry/curved.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { wall } from '../../geometry/wall.ts';
import type { Tint } from '../../palette.ts';
import type { House } from '../options.ts';
import { drawSpire } from '../roofs/spire.ts';
import { drawWindow } from './windows.ts';

const [RADIUS, FACES] = [1.05, 8];
const SPIRE = { radius: RADIUS + 0.42, rise: 3.6 };

interface Turret {
  height: number;
  trim?: Tint;
  joinery: Pick<House, 'timberColor' | 'panes'>;
  /** Sets the paint of one of its sides. Every other one has windows. */
  paint(glazed: boolean): void;
}

/** A turret for the corner of a house. Its floor is the origin, over a corbel that ends in a point. */
export function drawTurret(b: MeshBuilder, { height, trim, joinery, paint }: Turret): void {
  const floors = Math.round(height / 3);
  const [width, storey] = [2 * RADIUS * Math.tan(Math.PI / FACES), height / floors];
  const course = (y: number, out: number): void => {
    const profile: Vec2[] = [
      [RADIUS + 0.06, y - 0.3],
      [RADIUS + out, y - 0.06],
      [RADIUS + out, y + 0.04],
      [RADIUS, y + 0.1],
    ];
    lathe(b.paint('trim', trim), profile, FACES, { faceted: true });
  };
  const corbel = divide(4, 0.12, 1.08).flatMap((share): Vec2[] => [
    [share * RADIUS - 0.16, share * 1.2 - 1.66],
    [share * RADIUS, share * 1.2 - 1.62],
    [share * RADIUS, share * 1.2 - 1.46],
  ]);
  lathe(b.paint('trim', trim), corbel, 12);
  const opening = { x: 0, y: 0.75, width: 0.52, height: storey - 1.3, rise: 0.2, reveal: 0.1 };
  for (const y of divide(floors, 0, height).slice(0, -1)) {
    course(y, 0.22);
    for (const [i, yaw] of divide(FACES, 0, TURN).slice(1).entries()) {
      b.at({ y, yaw }, () =>
        b.at({ z: RADIUS }, () => {
          paint(i % 2 === 1);
          wall(b, { width, top: storey, openings: i % 2 ? [opening] : [] });
          if (i % 2) b.at({ y: opening.y }, () => drawWindow(b, opening, joinery));
        }),
      );
    }
  }
  for (const yaw of spread(FACES, 0, TURN))
    b.at({ yaw }, () => box(b.paint('trim', trim), [0.16, height, 0.1], [0, height / 2, RADIUS * 1.07], OPEN_ENDED));
  course(height, 0.32);
  b.at({ y: height + 0.05 }, () => drawSpire(b, { ...SPIRE, sides: FACES }));
  b.declare({ colliders: [{ kind: 'circle', x: 0, z: 0, radius: RADIUS + 0.2, bottom: -1, height: height + 2 }] });
}

/** The same from afar. */
export const sketchTurret: typeof drawTurret = (b, { height, paint }) => {
  paint(true);
  sleeve(b, [RADIUS * 1.1, -0.6], [RADIUS * 1.1, height], 6);
  sleeve(b.paint('slate', 'slateLight'), [SPIRE.radius * 0.85, height], [0, height + SPIRE.rise], 6);
};
