import { QUARTER_TURN, spread, type Vec2 } from '../../../core/math.ts';
import { beam } from '../../geometry/boxes.ts';
import { lathe, rod } from '../../geometry/curved.ts';
import { face, plate } from '../../geometry/faces.ts';
import { circle } from '../../geometry/outlines.ts';
import { cornersOf } from '../footprint/footprint.ts';
import type { FacadeStyle } from '../style.ts';
import { alongRim, type FittedRoof } from './fitted.ts';
import { paintRoof } from './pitched.ts';

const TOOTH_WIDTH = 3.2;
/** The share of a tooth's width that its glazed side takes. */
const GLAZED = 0.2;

const teethOver = (width: number): number => Math.max(1, Math.round(width / TOOTH_WIDTH));

/** North lights: a row of teeth whose brick ends face the street, each slated on one side and glazed on the other. */
export const sawtoothRoof: FacadeStyle['roof'] = (b, { house, topStorey }, style) => {
  const teeth = teethOver(house.width);
  const [half, rise] = [house.width / teeth / 2, house.roofRise];
  const [front, back] = [topStorey.overhang, -house.depth];
  const peak = half * (1 - 2 * GLAZED);
  const outline: Vec2[] = [
    [-half, 0],
    [half, 0],
    [peak, rise],
  ];
  for (const x of spread(teeth, -house.width / 2, house.width / 2)) {
    b.at({ x, y: house.height, scale: [house.side === 'west' ? -1 : 1, 1, 1] }, () => {
      style.paintWall(b, house, topStorey);
      plate(b, outline, front);
      b.at({ scale: [1, 1, -1] }, () => plate(b, outline, -back));
      face(paintRoof(b, house), [
        [-half, 0, back],
        [-half, 0, front],
        [peak, rise, front],
        [peak, rise, back],
      ]);
      face(b.paint('polished', 'slateLight'), [
        [half, 0, front],
        [half, 0, back],
        [peak, rise, back],
        [peak, rise, front],
      ]);
      b.paint('iron', 'soot');
      for (const z of spread(Math.round(house.depth), back, front)) rod(b, [half, 0, z], [peak, rise, z], 0.04, 3);
      b.paint('stoneLight', 'sandstone', 0.7);
      for (const foot of [-half, half])
        beam(b, [foot, 0.04, front - 0.08], [peak, rise + 0.04, front - 0.08], 0.14, 0.4 + foot * 0.004);
      const radius = Math.min(half, rise) * 0.2;
      b.at({ x: half * 0.25, y: rise * 0.36, z: front }, () => {
        plate(b.paint('matte', 'night'), circle(radius, 8), 0.02);
        b.at({ pitch: QUARTER_TURN }, () =>
          lathe(
            b.paint('millBrick', house.trimColor),
            [
              [radius * 1.6, 0],
              [radius * 1.5, 0.07],
              [radius * 0.9, 0.05],
            ],
            8,
          ),
        );
      });
    });
  }
  return () => house.height + rise / 2;
};

/** The same teeth on any plan: a whole number of them over the door's front, and as many more as the rest needs. */
export const fittedSawtooth: FittedRoof = {
  shape({ roofRise, side }, { outline }) {
    const [front] = outline;
    const tooth = front.width / teethOver(front.width);
    const nx = side === 'west' ? 1 : -1;
    const start = Math.max(nx * front.from[0], nx * front.to[0]);
    const beyond = Math.max(...cornersOf(outline).map(([x]) => nx * x)) - start;
    return {
      slopes: [{ nx, nz: 0, at: start + Math.ceil(beyond / tooth - 1e-9) * tooth }],
      section: (run) =>
        Array.from(
          { length: 2 * Math.ceil(run / tooth) + 1 },
          (_, i): Vec2 => (i % 2 ? [((i + 1) / 2 - GLAZED) * tooth, roofRise] : [(i / 2) * tooth, 0.01]),
        ),
    };
  },
  paint: (b, house, band) => void (band % 2 ? b.paint('polished', 'slateLight') : paintRoof(b, house)),
  dress(b, _, { verges }) {
    b.paint('stoneLight', 'sandstone', 0.7);
    for (const verge of verges)
      alongRim(b, verge, ([left, first], [right, second]) => {
        const depth = second > first ? 0.4 : 0.39;
        if (right - left > 0.02) beam(b, [left, first + 0.04, -0.08], [right, second + 0.04, -0.08], 0.14, depth);
      });
  },
};
