import { QUARTER_TURN, spread, type Vec2 } from '../../../core/math.ts';
import { beam, box, OPEN_ENDED, STANDING } from '../../geometry/boxes.ts';
import { rod } from '../../geometry/curved.ts';
import { face, prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { archCurve } from '../../geometry/outlines.ts';
import { wall } from '../../geometry/wall.ts';
import type { Tint } from '../../palette.ts';
import { drawParapet } from '../elements/orders.ts';
import { sketchDormer } from '../elements/sketches.ts';
import { chanceLit, drawGlazing } from '../elements/windows.ts';
import { depthWithin } from '../footprint/footprint.ts';
import { frameOf, pointBehind } from '../footprint/walls.ts';
import type { House } from '../options.ts';
import type { Plan } from '../plan.ts';
import type { FacadeStyle } from '../style.ts';
import { extraHeight } from './chimney.ts';
import { alongRim, type FittedRoof, frontsOf, overBays, trueGables } from './fitted.ts';
import { creasesOf, eavesOf, type Roof } from './lay-roof.ts';
import { paintRoof } from './pitched.ts';

/** Half of a Paris roof from the eaves to the ridge, as shares of [its rise, inward] and [its rise, up]. */
const BRISIS: Vec2[] = [
  [0.06, 0],
  [0.11, 0.3],
  [0.22, 0.56],
  [0.4, 0.76],
];

/** A row of clay pots on a thin wall of flues that runs along z. */
export function drawFlues(b: MeshBuilder, span: number, height: number, color: Tint): void {
  b.paint('plaster', color, 0.8).grime = 0.6;
  box(b, [0.46, height, span], [0, height / 2, 0], OPEN_ENDED);
  box(b.paint('trim', color, 0.7), [0.58, 0.14, span + 0.12], [0, height, 0], { upright: true });
  b.paint('matte', 'terracotta');
  for (const z of spread(Math.round(span / 0.42), -span / 2, span / 2))
    rod(b, [0, height, z], [0, height + b.random.range(0.4, 0.75), z], [0.13, 0.09], 4);
}

function drawDormer(b: MeshBuilder, house: House): void {
  const opening = { x: 0, y: 0.3, width: 0.8, height: 1.25, rise: 0.2, reveal: 0.12 };
  wall(b.paint('trim', house.trimColor), { width: 1.16, top: 1.65, openings: [opening] });
  box(b.paint('zinc'), [1.16, 1.65, 1], [0, 0.825, -0.5], { omit: ['front', 'back', 'top', 'bottom'], upright: true });
  b.at({ y: 1.65 }, () => prism(b, archCurve(1.44, 0.3, 2), -1.3, 0.14, 'front'));
  b.at({ y: opening.y }, () => drawGlazing(b, opening, { lit: chanceLit(b), room: 'garret', panes: 'sash' }));
}

const paintZinc = (b: MeshBuilder, house: House): MeshBuilder =>
  house.roofMat ? paintRoof(b, house) : b.paint('zinc', house.roofColor);

const paintPartyWall = (b: MeshBuilder, { wall }: House): MeshBuilder => b.paint('plaster', wall, 0.85);

/** The curve in [metres inward, metres up], on a roof whose ridge is `run` from its eaves. */
const curveOf = (rise: number, run: number): Vec2[] =>
  BRISIS.map(([inward, up]) => [Math.min(inward * rise, inward * run * 2), up * rise]);

const dormerScale = ({ roofRise }: House): number => Math.min(1, roofRise / 2.8);

/** A curved mansard of zinc between two party walls, which carry the flues. */
export const zincRoof: FacadeStyle['roof'] = (b, { house, topStorey }) => {
  const { width, height, roofRise: rise } = house;
  const front = topStorey.overhang;
  const half = (house.depth + front) / 2;
  const slope: Vec2[] = [...curveOf(rise, half).map(([inward, up]): Vec2 => [half - inward, up]), [0, rise]];
  const section = [
    ...slope,
    ...slope
      .slice(0, -1)
      .reverse()
      .map(([z, y]): Vec2 => [-z, y]),
  ];
  b.at({ y: height, z: front - half }, () => {
    for (const yaw of [0, Math.PI]) {
      b.at({ yaw }, () => {
        paintZinc(b, house);
        for (const [i, [z, y]] of slope.slice(1).entries()) {
          const [outer, low] = slope[i];
          face(b, [
            [-width / 2, low, outer],
            [width / 2, low, outer],
            [width / 2, y, z],
            [-width / 2, y, z],
          ]);
        }
        rod(b, [-width / 2, slope[3][1], slope[3][0]], [width / 2, slope[3][1], slope[3][0]], 0.09);
        b.at({ yaw: QUARTER_TURN }, () =>
          prism(
            paintPartyWall(b, house),
            section.map(([z, y]) => [z * 1.02, y * 1.05]),
            width / 2 - 0.25,
            width / 2,
          ),
        );
        b.at({ x: width / 2 - 0.26, z: (yaw ? -1 : 1) * half * 0.35 }, () =>
          drawFlues(b, half * 0.7, rise + b.random.range(0.4, 1) + extraHeight(house), house.wall),
        );
      });
    }
    if (house.balustrade) b.at({ z: half + 0.05 }, () => drawParapet(b, width, house.trimColor));
    if (!house.dormer) return;
    for (const x of spread(house.pilasterBays, -width / 2, width / 2))
      b.at({ x, z: slope[0][0] + 0.03, scale: dormerScale(house) }, () => drawDormer(b, house));
  });
  return () => height + rise * 0.8;
};

/** Draws on each party wall that has room for flues, in a frame whose z runs along it. */
function onPartyWalls(b: MeshBuilder, house: House, roof: Roof, draw: (span: number, height: number) => void): void {
  for (const [i, { side }] of trueGables(roof).entries()) {
    const span = Math.min(side.width * 0.35, 4);
    const isWithin = (x: number): boolean => depthWithin(roof.top, pointBehind(side, x, 0.26)) > 0.24;
    const x = Math.sign(side.nx) * -side.width * 0.175;
    const height = house.roofRise + b.random.fork(i).range(0.4, 1) + extraHeight(house);
    if (span > 0.8 && isWithin(x - span / 2) && isWithin(x + span / 2))
      b.at(frameOf(side), () => b.at({ x, z: -0.26, yaw: QUARTER_TURN }, () => draw(span, height)));
  }
}

function atDormers(b: MeshBuilder, plan: Plan, roof: Roof, draw: () => void): void {
  const place = { z: 0.03 - roof.section[1][0], scale: dormerScale(plan.house) };
  if (plan.house.dormer) overBays(b, plan, roof, [0.9, 0.6], () => b.at(place, draw));
}

/** The same roof on any plan. Its curve runs on round a street corner. */
export const fittedZinc: FittedRoof = {
  shape: ({ roofRise: rise }, top) => ({
    slopes: eavesOf(top),
    section(run) {
      const [foot, ...curve] = curveOf(rise, run);
      return [[0, 0.01], [foot[0], 0.02], ...curve, [run, rise]];
    },
  }),
  paint: paintZinc,
  paintGable: paintPartyWall,
  dress(b, plan, roof) {
    const { house } = plan;
    paintZinc(b, house);
    for (const { from, to, bands } of creasesOf(roof))
      if (bands[0] === bands[1] ? bands[0] > 0 : Math.max(...bands) === BRISIS.length) rod(b, from, to, 0.08);
    paintPartyWall(b, house);
    for (const gable of trueGables(roof))
      alongRim(b, gable, ([left, first], [right, second]) => {
        if (right - left > 0.02) beam(b, [left, first, -0.12], [right, second, -0.12], 0.26, 0.25, { upright: true });
      });
    onPartyWalls(b, house, roof, (span, height) => drawFlues(b, span, height, house.wall));
    for (const wall of house.balustrade ? frontsOf(roof) : [])
      if (wall.width > 1)
        b.at(frameOf(wall), () => b.at({ z: 0.05 }, () => drawParapet(b, wall.width, house.trimColor)));
    atDormers(b, plan, roof, () => drawDormer(b, house));
  },
  sketch(b, plan, roof) {
    const { house } = plan;
    atDormers(b, plan, roof, () => sketchDormer(b.paint('trim', house.trimColor), [1.16, 1.8]));
    b.paint('plaster', house.wall, 0.8);
    onPartyWalls(b, house, roof, (span, height) => box(b, [0.46, height, span], [0, height / 2, 0], STANDING));
  },
};
