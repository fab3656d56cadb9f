import { spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { beam } from '../../geometry/boxes.ts';
import { rod } from '../../geometry/curved.ts';
import { face } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { drawTimber } from '../elements/framing.ts';
import { cornersOf, type Footprint } from '../footprint/footprint.ts';
import { agreement, before, depthBehind, frameOf, type Line, pointBehind, type WallLine } from '../footprint/walls.ts';
import type { House } from '../options.ts';
import { alongRim, type FittedRoof, frontsOf, hasRoomFor, trueGables } from './fitted.ts';
import { dormerDepth, drawDormer, drawGable, drawGableHead, sketchGabledDormer, streetEaves } from './gabled.ts';
import { creasesOf, eavesOf, heightIn, type Rim, type Roof } from './lay-roof.ts';
import { bargeBoardOf, paintRoof, SPROCKET, thicknessOf } from './pitched.ts';

const VERGE = { street: 0.6, court: 0.4, neighbour: 0.12 };
/** The rise for each metre of run. A narrow wing has a lower ridge than was asked. */
const STEEPEST = 2.2;
/** On a lot that widens by more than this, a ridge that ran back from the street would climb too high. */
const GREATEST_WIDENING = 1.35;
const DORMER = { width: 1.5, spacing: 3.6 };

/** The two slopes of a gable over the door, measured so that it peaks in the middle. None, if the lot is too odd. */
function frontalSlopes({ outline, courts }: Footprint): Line[] | undefined {
  const [front, right] = outline;
  const sides = [right, before(outline, 0)];
  const corners = cornersOf(outline);
  const isConvex = outline.every((wall) => corners.every((corner) => depthBehind(wall, corner) > -1e-6));
  if (!isConvex || courts.length > 0 || sides.some((side) => Math.abs(agreement(side, front)) > 0.5)) return undefined;
  const slopes = sides.map((side): Line => {
    const scale = front.width / 2 / depthBehind(side, pointBehind(front, 0, 0));
    return { nx: side.nx * scale, nz: side.nz * scale, at: side.at * scale };
  });
  const widest = Math.max(...corners.map((corner) => depthBehind(slopes[0], corner) + depthBehind(slopes[1], corner)));
  return widest <= front.width * GREATEST_WIDENING ? slopes : undefined;
}

const isFrontal = ({ shape, top }: Roof): boolean => !shape.slopes.includes(top.outline[0]);
const thickness = ({ section }: Roof): number => section[1][1];
const isLevel = ({ profile }: Rim): boolean => profile.every(([, y]) => Math.abs(y - profile[0][1]) < 0.01);

function sectionOf(run: number, wanted: number): Vec2[] {
  const rise = Math.min(wanted, run * STEEPEST);
  const thick = thicknessOf(2 * run, rise);
  return [
    [-1, thick - (SPROCKET * rise) / run],
    [0, thick],
    [run, thick + rise],
  ];
}

/** Boards along every edge of the covering, and the feet of the rafters under deep eaves. */
function trimEdges(b: MeshBuilder, roof: Roof): void {
  const thick = thickness(roof);
  const board = Math.max(bargeBoardOf(2 * roof.section[2][0]), thick * 0.8);
  for (const verge of roof.verges) {
    const lowered = ([x, y, z]: Vec3): Vec3 => [x, y - thick / 2 - 0.01, z];
    alongRim(b, verge, (from, to) => {
      const width = Math.abs(to[1] - from[1]) < 0.01 ? thick + 0.03 : board;
      if (to[0] - from[0] > 0.02) beam(b, lowered(from), lowered(to), width, 0.06);
    });
    const { side, out, profile } = verge;
    if (out < 0.4 || !isLevel(verge)) continue;
    b.at(frameOf(side), () => {
      for (const x of spread(Math.round(side.width / 0.65), -side.width / 2, side.width / 2))
        beam(b, [x, profile[0][1] - thick, out - 0.04], [x, 0, 0], 0.1, 0.16, { omit: ['top'] });
    });
  }
}

/** Studs and a plate on a gable of any outline. */
function frameGable(b: MeshBuilder, { side, profile }: Rim, thick: number): void {
  const [left, right] = [profile[0][0], profile[profile.length - 1][0]];
  b.at(frameOf(side), () => {
    drawTimber(b, 'plate', [left, 0.11], [right, 0.11]);
    for (const x of spread(Math.round((right - left) / 0.8), left, right)) {
      const top = heightIn(profile, x) - thick;
      if (top > 0.5) drawTimber(b, 'brace', [x, 0.1], [x, top]);
    }
  });
}

function addDormers(b: MeshBuilder, house: House, roof: Roof, paint: () => void, draw: typeof drawDormer): void {
  const [run, ridge] = roof.section[2];
  const roofRise = ridge - thickness(roof);
  const depth = dormerDepth(run, roofRise);
  if (!house.dormer || depth < 0.8 || roofRise < 1.2) return;
  const [first, ...others] = frontsOf(roof);
  const places = (wall: WallLine): number[] =>
    spread(Math.max(1, Math.round(wall.width / DORMER.spacing - 0.4)), -wall.width / 2, wall.width / 2);
  for (const wall of isFrontal(roof) || !first ? others : [first, ...others])
    for (const x of places(wall))
      if (hasRoomFor(roof, wall, x, [DORMER.width, depth * 0.5]) && hasRoomFor(roof, wall, x, [0, depth * 0.9]))
        b.at(frameOf(wall), () => b.at({ x, y: 0.1, z: -0.08 }, () => draw(b, { ...house, roofRise }, depth, paint)));
}

/** The two-sided roof on any plan. It turns a street corner in a hip. */
export const fittedGable: FittedRoof = {
  shape(house, top) {
    const frontal = house.roof === 'gable' && top.outline[0].role === 'front' ? frontalSlopes(top) : undefined;
    const [front] = top.outline;
    return {
      slopes: frontal ?? eavesOf(top),
      section: (run) => sectionOf(frontal ? front.width / 2 : run, house.roofRise),
      overhang(wall) {
        if (wall.role !== 'front') return wall.role === 'court' ? VERGE.court : VERGE.neighbour;
        return frontal && wall === front ? VERGE.street : streetEaves(house);
      },
    };
  },
  paint: paintRoof,
  thickness,
  ownsGable: (roof, wall) => isFrontal(roof) && wall === roof.top.outline[0],
  sketch(b, { house, topStorey }, roof, style) {
    addDormers(b, house, roof, () => style.paintWall(b, house, topStorey), sketchGabledDormer);
    b.paint('wood', house.timberColor);
    for (const verge of roof.verges)
      alongRim(b, verge, (from, to) => {
        const under = ([x, y, z]: Vec3): Vec3 => [x, y - thickness(roof), z];
        face(b, [under(from), under(to), to, from]);
      });
  },
  dress(b, { house, topStorey }, roof, style) {
    const paint = (): void => style.paintWall(b, house, topStorey);
    const [front] = roof.top.outline;
    b.paint('stoneLight', 'oldTile');
    for (const { from, to, bands } of creasesOf(roof)) if (bands[0] === bands[1]) rod(b, from, to, 0.11);
    trimEdges(b.paint('wood', house.timberColor), roof);
    for (const gable of house.timber ? trueGables(roof) : [])
      if (gable.side.wall !== front && !isLevel(gable)) frameGable(b, gable, thickness(roof));
    addDormers(b, house, roof, paint, drawDormer);
    if (!isFrontal(roof)) return;
    const [span, rise] = [front.width, roof.section[2][1] - thickness(roof)];
    b.at(frameOf(front), () => {
      drawGable(b, house, { span, rise, paint, glazed: true });
      b.at({ z: VERGE.street - 0.1 }, () => drawGableHead(b, house, span, rise));
    });
  },
};
