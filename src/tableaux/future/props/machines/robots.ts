import { divide, QUARTER_TURN, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../../../core/math.ts';
import { defineProp } from '../../../../visual/decor/define-prop.ts';
import { lathe, lump, rod, sleeve, spline, tube } from '../../../../visual/geometry/curved.ts';
import { solidPost } from '../../../../visual/geometry/declare.ts';
import { prism } from '../../../../visual/geometry/faces.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
/** A gardener on one wheel, with a lit visor, who sweeps the snow. It faces +z. */
export const makeSweeper = defineProp('sweeper', {}, (b) => {
  const phase = b.random.range(0, 9);
  lump(b.paint('gloss', 'charcoal'), [0.26, 0.26, 0.26], [0, 0.24, 0], 10);
  const drawBody = (body: MeshBuilder): void => {
    lathe(
      body.paint('gloss', 'pumpkin'),
      [
        [0.28, 0.3],
        [0.3, 0.42],
        [0.17, 0.7],
      ],
      10,
    );
    lathe(
      body.paint('gloss', 'white'),
      [
        [0.13, 0.7],
        [0.24, 0.95],
        [0.27, 1.16],
        [0.18, 1.28],
        [0.05, 1.3],
        [0.05, 1.4],
      ],
      10,
    );
    sleeve(body.paint('lamp', 'cyan', 1.5), [0.175, 0.69], [0.15, 0.74], 10);
    lump(body.paint('gloss', 'white'), [0.2, 0.16, 0.17], [0, 1.52, 0], 10);
    lump(body.paint('gloss', 'night'), [0.16, 0.085, 0.1], [0, 1.52, 0.1], 8);
    for (const side of SIDES) {
      lump(body.paint('lamp', 'cyan', 2), [0.028, 0.036, 0.02], [side * 0.06, 1.525, 0.19], 5);
      lump(body.paint('gloss', 'pumpkin'), [0.085, 0.085, 0.085], [side * 0.3, 1.14, 0]);
      const hand: Vec3 = [side * 0.09, 0.92 + side * 0.12, 0.38 - side * 0.06];
      tube(
        body.paint('gloss', 'white'),
        spline([[side * 0.32, 1.12, 0], [side * 0.36, 0.88, 0.14], hand], 4),
        divide(4, 0.055, 0.035),
        5,
      );
    }
    rod(body.paint('glulam'), [0.2, 1.22, 0.24], [-0.52, 0.26, 0.68], 0.018);
    tube(
      body.paint('hay', 'russet'),
      [
        [-0.5, 0.3, 0.67],
        [-0.6, 0.16, 0.73],
        [-0.7, 0.02, 0.8],
      ],
      [0.03, 0.09, 0.15],
      6,
    );
  };
  b.part({}, drawBody, (body, { time }) => {
    body.rotation.y = Math.sin(time * 1.6 + phase) * 0.3;
  });
  solidPost(b, 0.4, 1.7);
});

/** An airship under a skin of solar cells, which drifts along x. */
export const makeAirship = defineProp('airship', {}, (b) => {
  const HALF = 9;
  const drawShip = (ship: MeshBuilder): void => {
    const hull = divide(10, 0, Math.PI).map(
      (turn): Vec2 => [2.3 * Math.abs(Math.sin(turn)) ** 0.8, -Math.cos(turn) * HALF],
    );
    ship.at({ roll: QUARTER_TURN }, () => lathe(ship.paint('solarPaving', 'white', 1.5), hull, 12));
    for (const pitch of spread(4, 0, TURN))
      ship.at({ pitch }, () =>
        prism(
          ship.paint('composite', 'pumpkin'),
          [
            [4.6, 1.5],
            [8.6, 0.4],
            [9.2, 2.9],
            [7.4, 2.9],
          ],
          -0.06,
          0.06,
        ),
      );
    lump(ship.paint('composite', 'white'), [3, 0.7, 0.9], [-1, -2.5, 0], 8);
    for (const x of spread(7, -3, 1))
      for (const side of SIDES) lump(ship.paint('lamp', 'lantern', 2), [0.2, 0.16, 0.2], [x, -2.6, side * 0.72], 4);
  };
  b.part({}, drawShip, (ship, { time }) => {
    ship.position.x = Math.sin(time * 0.02) * -12;
  });
});
