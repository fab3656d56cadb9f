import { clamp, divide, SIDES, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { drawRing } from '../../decor/furniture/ironwork.ts';
import { sheet, spline, tube } from '../../geometry/curved.ts';
import { plate, prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { Opening } from '../../geometry/wall.ts';
import { drawShellBalcony } from '../elements/balconies.ts';
import { drawNameBoard } from '../elements/shopfront.ts';
import { across, panel } from '../elements/sketches.ts';
import { drawPlinth } from '../elements/stonework.ts';
import { drawGlazing } from '../elements/windows.ts';
import { frameOf } from '../footprint/walls.ts';
import type { House } from '../options.ts';
import { atOpenings, type Face, hasOpenings } from '../plan.ts';
import { type FittedRoof, frontsOf } from '../roofs/fitted.ts';
import type { Roof } from '../roofs/lay-roof.ts';
import { fittedZinc, zincRoof } from '../roofs/zinc.ts';
import { type FacadeStyle, onBase } from '../style.ts';
import { haussmann } from './haussmann.ts';

/** A stem up each jamb, which swells at its root, follows the arch, and ends in a curl over the crown. */
function drawStems(b: MeshBuilder, { width, height, rise }: Opening): void {
  const [half, spring, STEPS] = [width / 2, height - rise, 15];
  const stem = spline(
    [
      [half + 0.2, -0.1, 0],
      [half + 0.05, spring * 0.4, 0.02],
      [half + 0.13, spring + rise * 0.2, 0.03],
      [half * 0.7, height + 0.03, 0.05],
      [0.06, height + 0.2, 0.08],
      [0.14, height + 0.44, 0.1],
      [0.36, height + 0.36, 0.12],
    ],
    STEPS,
  );
  const girth = divide(STEPS, 0.12, 0.03).map((radius) => radius * Math.min(1, width / 1.2, height / 2));
  for (const side of SIDES) b.at({ scale: [side, 1, 1] }, () => tube(b, stem, girth, 4));
}

/** An iris in glazed stoneware: three blades, a stem, and a flower of falls and standards. */
function drawIris(b: MeshBuilder): void {
  b.paint('glazed', 'cabbage');
  for (const lean of [-0.2, 0, 0.2])
    tube(
      b,
      [
        [0, -0.55, 0.04],
        [lean * 0.5, -0.25, 0.07],
        [lean * 1.5, lean ? -0.05 : 0.05, 0.07],
      ],
      [0.02, 0.04, 0.008],
      3,
    );
  for (const [i, roll] of [0, -2, 2, -0.8, 0.8].entries())
    b.at({ y: 0.08, z: 0.08, roll }, () =>
      tube(
        b.paint('glazed', i % 3 ? 'plum' : 'lavender', 1.5),
        [
          [0, 0, 0],
          [0, 0.14, 0.04],
          [0, 0.26, 0],
        ],
        [0.015, 0.07, 0.005],
        3,
      ),
    );
}

function dressInCurves(b: MeshBuilder, house: House, face: Face): void {
  const { storey, cells, width, name } = face;
  if (!hasOpenings(face)) return;
  atOpenings(b, face, (opening) => {
    drawStems(b.paint('trim', house.trimColor), opening);
    if (storey.index)
      drawShellBalcony(b, house, opening.width + 0.5, (storey.index + Math.round(opening.x)) % 2 ? 0.45 : 0.75);
  });
  if (storey.index === 0) {
    drawPlinth(b.paint('stoneLight', house.baseColor), face);
    if (name === 'front')
      b.at({ y: storey.height - 0.5 }, () => drawNameBoard(b, house, Math.min(width - 1, 3.6), 0.2));
    return;
  }
  // A wave of green stoneware flows along each floor, dipping between the windows.
  const bays = cells.length;
  const dip = (u: number): number => 0.55 + 0.45 * Math.cos(u * bays * TURN);
  const at = (u: number, v: number): Vec3 => [
    (u - 0.5) * width,
    storey.height - (1 - v) * (0.15 + dip(u) * 0.95),
    0.025,
  ];
  sheet(b.paint('mosaic', 'verdigris'), bays * 6, 1, at);
  tube(
    b.paint('trim', house.trimColor),
    divide(bays * 6, 0, 1).map((u) => at(u, 0)),
    0.05,
    3,
  );
  for (const x of divide(bays, -width / 2, width / 2).slice(1, -1))
    b.at({ x, y: storey.height - 0.55 }, () => drawIris(b));
}

/** The two ends of its foot, then its crest. */
const waveOutline = ({ width, roofRise }: House, steps: number): Vec2[] => [
  [-width / 2, 0],
  [width / 2, 0],
  ...divide(steps, 1, -1).map(
    (t): Vec2 => [(t * width) / 2, 0.5 + roofRise * 0.9 * Math.exp(-(Math.abs(t * 1.9) ** 2.6)) + 0.5 * t ** 6],
  ),
];

/** A gable that rises in one wave, round a window like a keyhole. */
function drawWaveGable(b: MeshBuilder, house: House): void {
  const { width, roofRise } = house;
  const outline = waveOutline(house, 18);
  const crest = outline.slice(2);
  prism(b.paint(house.facing ?? 'ashlar', house.wall), outline, -0.4, 0);
  tube(
    b.paint('glazed', 'verdigris'),
    crest.map(([x, y]): Vec3 => [x, y, 0]),
    Math.min(0.19, width * 0.025),
    5,
  );
  const radius = Math.min(roofRise * 0.26, width * 0.12);
  b.at({ y: 0.7 }, () => {
    drawGlazing(
      b,
      { x: 0, y: 0, width: 2 * radius, height: 2 * radius, rise: 0, reveal: -0.03 },
      { lit: true, room: 'salon', panes: 'square', round: true },
    );
    drawRing(b.paint('trim', house.trimColor), [0, radius, 0.02], radius + 0.05, 0.13, 14);
  });
}

/** Draws over each front that is wide enough for a gable. */
function overFronts(b: MeshBuilder, house: House, roof: Roof, draw: (house: House) => void): void {
  for (const wall of frontsOf(roof))
    if (wall.width > 2.9) b.at(frameOf(wall), () => draw({ ...house, width: wall.width }));
}

const fittedWaves: FittedRoof = {
  ...fittedZinc,
  dress(b, plan, roof, style) {
    overFronts(b, plan.house, roof, (house) => drawWaveGable(b, house));
    fittedZinc.dress(b, { ...plan, house: { ...plan.house, balustrade: false } }, roof, style);
  },
  sketch(b, plan, roof, style) {
    b.paint(plan.house.facing ?? 'ashlar', plan.house.wall);
    overFronts(b, plan.house, roof, (house) => {
      for (const yaw of [0, Math.PI]) b.at({ yaw }, () => plate(b, waveOutline(house, 8)));
    });
    fittedZinc.sketch?.(b, plan, roof, style);
  },
};

/** Art Nouveau: the same block, with no straight line that it can do without. */
export const nouveau: FacadeStyle = {
  ...haussmann,
  vary: (random, options) => ({
    ...haussmann.vary(random, options),
    wall: 'cream',
    timberColor: 'oak',
    shutterColor: 'parisGreen',
    cornice: false,
    dormer: false,
    doorSide: 'centre',
  }),
  storeyShare: undefined,
  shopRise: 1.2,
  doorRise: ({ doorWidth, doorHeight }) => Math.min(doorWidth / 2, doorHeight * 0.4),
  windowShape({ index, height }, bay) {
    const [y, width] = [index ? 0.3 : 1, clamp(bay - 0.9, 0.4, 1.5)];
    const tall = clamp(height - y - 0.75, 0.6, 2.4);
    return { y, width, height: tall, rise: Math.min(width / 2, tall / 2), reveal: 0.22 };
  },
  paintWall: onBase((b, house) => void b.paint(house.facing ?? 'ashlar', house.wall, 1.1)),
  dressFace: dressInCurves,
  sketchFront(b, { width, storey: { index, height } }) {
    if (index) panel(b.paint('mosaic', 'verdigris'), across(width), [height - 0.65, height]);
  },
  roof(b, plan, style) {
    b.at({ y: plan.house.height, z: plan.topStorey.overhang }, () => drawWaveGable(b, plan.house));
    // The gable stands where a balustrade would.
    return zincRoof(b, { ...plan, house: { ...plan.house, balustrade: false } }, style);
  },
  fittedRoof: () => fittedWaves,
};
