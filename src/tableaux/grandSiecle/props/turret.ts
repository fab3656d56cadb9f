import { divide, spread, TURN, type Vec2 } from '../../../core/math.ts';
import { defineProp, length } from '../../../visual/decor/define-prop.ts';
import { drawWindow } from '../../../visual/facade/elements/windows.ts';
import { drawSpire } from '../../../visual/facade/roofs/spire.ts';
import { box, OPEN_ENDED } from '../../../visual/geometry/boxes.ts';
import { lathe } from '../../../visual/geometry/curved.ts';
import { wall } from '../../../visual/geometry/wall.ts';

const [RADIUS, FACES] = [1.05, 8];

/** A turret of brick and stone for the corner of a house. Its floor is the origin, over a corbel that ends in a point. */
export const makeTurret = defineProp('turret', { height: length(6, 2.5, 14) }, (b, { height }) => {
  const floors = Math.round(height / 3);
  const [width, storey] = [2 * RADIUS * Math.tan(Math.PI / FACES), height / floors];
  const course = (y: number, out: number): void => {
    const profile: Vec2[] = [
      [RADIUS + 0.06, y - 0.3],
      [RADIUS + out, y - 0.06],
      [RADIUS + out, y + 0.04],
      [RADIUS, y + 0.1],
    ];
    lathe(b.paint('trim'), profile, FACES, { faceted: true });
  };
  const corbel = divide(4, 0.12, 1.08).flatMap((share): Vec2[] => [
    [share * RADIUS - 0.16, share * 1.2 - 1.66],
    [share * RADIUS, share * 1.2 - 1.62],
    [share * RADIUS, share * 1.2 - 1.46],
  ]);
  lathe(b.paint('trim'), corbel, 12);
  const opening = { x: 0, y: 0.75, width: 0.52, height: storey - 1.3, rise: 0.2, reveal: 0.1 };
  for (const y of divide(floors, 0, height).slice(0, -1)) {
    course(y, 0.22);
    for (const [i, yaw] of divide(FACES, 0, TURN).slice(1).entries()) {
      b.at({ y, yaw }, () =>
        b.at({ z: RADIUS }, () => {
          wall(i % 2 ? b.paint('ashlar') : b.paint('brick'), { width, top: storey, openings: i % 2 ? [opening] : [] });
          if (i % 2) b.at({ y: opening.y }, () => drawWindow(b, opening, { timberColor: 'limewash', panes: 'sash' }));
        }),
      );
    }
  }
  for (const yaw of spread(FACES, 0, TURN))
    b.at({ yaw }, () => box(b.paint('trim'), [0.16, height, 0.1], [0, height / 2, RADIUS * 1.07], OPEN_ENDED));
  course(height, 0.32);
  b.at({ y: height + 0.05 }, () => drawSpire(b, { radius: RADIUS + 0.42, rise: 3.6, sides: FACES }));
  b.declare({ colliders: [{ kind: 'circle', x: 0, z: 0, radius: RADIUS + 0.2, bottom: -1, height: height + 2 }] });
});
