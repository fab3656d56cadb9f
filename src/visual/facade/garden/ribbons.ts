import { add, divide, lerp, SIDES, spread, TURN, type Vec2, type Vec3 } from '../../../core/math.ts';
import { Random } from '../../../core/random.ts';
import { drawCreeper, drawFoliage } from '../../decor/plants/plants.ts';
import { box, OPEN_ENDED } from '../../geometry/boxes.ts';
import { lathe, tube } from '../../geometry/curved.ts';
import { solidBox, solidPost, steadyLight } from '../../geometry/declare.ts';
import { loft } from '../../geometry/loft.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { chanceLit } from '../elements/windows.ts';
import type { House } from '../options.ts';
import { groundUnder } from '../plan.ts';
import { drawSoffit } from './cove.ts';
import type { GardenFront } from './front.ts';
import { drawPendant } from './pendant.ts';
import { drawRoofGarden } from './roof-garden.ts';
import { alongEdge, drawGlassAlong, drawIcicles, type Edge, paintCover, someHome } from './trimmings.ts';

/** The underside of a ribbon, from the level of its floor. */
const KEEL = -0.16;
/** How far a ribbon stands out, on average. What lies behind its edge narrows with it. */
const REACH = 1.6;
/** Of the theme's lit windows: so much glass, all lit, would outshine the street. */
const LIT_SHARE = 0.73;
/** In [out, share of the parapet's height]. */
const HULL: Vec2[] = [
  [-0.04, 0],
  [0.12, 0.16],
  [0.19, 0.5],
  [0.17, 1],
];
/** In [out, metres over the parapet]. */
const QUILT: Vec2[] = [
  [0.17, -0.05],
  [0.28, 0.05],
  [0.22, 0.19],
  [-0.05, 0.28],
  [-0.7, -0.02],
];

/** A point of a ribbon, from left (0) to right (1), by its place on the section. */
type Ribbon = (u: number, section: Vec2) => Vec3;
type PaintShell = (b: MeshBuilder, house: House) => MeshBuilder;

/** It stands out and swells in one wave, which moves on at every floor. */
function ribbonOf({ seed }: House, width: number, level: number): Ribbon {
  const phase = new Random(seed).fork('wave').range(0, TURN) + level * 2.2;
  return (u, [out, up]) => {
    const reach = 0.05 + Math.sin(u * Math.PI) ** 0.45 * (REACH - 0.05 + 0.45 * Math.sin(u * TURN + phase));
    const parapet = 0.42 + 0.2 * Math.sin(u * TURN + phase + 0.8);
    return [(u - 0.5) * (width - 0.3), KEEL + up * parapet, reach + (out < 0 ? (out * reach) / REACH : out)];
  };
}

/** Shrubs, which thrive where the parapet dips. The strongest spill `drop` metres over it. */
function plant(b: MeshBuilder, at: Ribbon, width: number, drop: number): void {
  for (const u of spread(Math.round(width / 0.55), 0.06, 0.94)) {
    const [x, y, z] = at(u, [-0.1, 1.3]);
    const vigour = (0.95 - y * 0.8) * b.random.range(0.5, 1.3);
    if (vigour < 0.42) continue;
    drawFoliage(b, [x, y + vigour * 0.3, z], vigour * 0.6, 11, b.random.pick(['lawn', 'herb', 'cabbage']), 0.62);
    if (vigour > 0.85) b.at({ x, y: y - 0.1, z: z + 0.4 }, () => drawCreeper(b, vigour * drop));
  }
}

/** Bulbs on cords of up to `drop` metres, and the light that they throw. */
function hangBulbs(b: MeshBuilder, at: Ribbon, width: number, drop: number): void {
  for (const u of spread(Math.round(width / 1.1), 0.08, 0.92)) {
    const [x, , z] = at(u, [-0.4, 0]);
    const bulb: Vec3 = [x, KEEL - drop * b.random.range(0.4, 1), z];
    drawPendant(b.paint('shown', 'bronze'), bulb, KEEL, { radius: 0.06, sides: 5, halo: [0.5, 1.8] });
  }
  for (const x of spread(Math.ceil(width / 3), -width / 2, width / 2)) {
    steadyLight(b, [x, -1, 1.5], 'candle', 3.5);
    steadyLight(b, [x, 1.4, 2.5], 'lantern', 2.5);
  }
}

/** A planted trough on a lit belly of boards. The lowest leaves headroom, and more of it for a plaque. */
function drawRibbon(b: MeshBuilder, house: House, width: number, level: number, paint: PaintShell): void {
  const at = ribbonOf(house, width, level);
  const lowest = level === 1;
  // Stations crowd at the ends, where the ribbon turns in to the wall.
  const stations = divide(Math.ceil(width * 2), 0, Math.PI).map((turn) => (1 - Math.cos(turn)) / 2);
  const line = (section: Vec2): Vec3[] => stations.map((u) => at(u, section));
  const edge: Edge = line([0, 0]).map(([x, , z]) => [x, z]);
  // Snow slides off the steep ends.
  const drifts = stations.map((u) => [lerp(0.02, 0.98, u), 1 + b.random.jitter(0.35) * Math.sin(u * Math.PI) ** 2]);
  const quilt = ([out, y]: Vec2): Vec3[] => drifts.map(([u, depth]) => add(at(u, [out, 1]), [0, y * depth, 0]));

  b.at({ y: KEEL }, () => drawSoffit(b, house, edge, lowest ? (house.sign ? 0.15 : 0.3) : 0.7));
  loft(paint(b, house), HULL.map(line));
  tube(b.paint('neon', 'cyan', 0.7), line([0.06, 0.02]), 0.012, 3);
  loft(paintCover(b), QUILT.map(quilt), true);
  loft(b.paint('planks', house.timberColor), [line([-0.04, 1]), line([-REACH, 1])]);
  if (level < 3) b.at({ y: KEEL + 0.06, z: 0.1 }, () => alongEdge(b, edge, (run) => drawIcicles(b, run)));
  plant(b, at, width, lowest ? 0.7 : 1.7);
  hangBulbs(b, at, width, lowest ? 0.12 : 0.8);
  solidBox(b, [width, 1.3, 2], [0, 0.45, 1]);
}

/** A run of timber fins before part of the glass. */
function drawFins(b: MeshBuilder, { timberColor }: House, width: number, height: number): void {
  const start = b.random.range(-0.4, 0.1) * width;
  for (const x of spread(9, start, start + width * 0.3))
    box(
      b.paint('litTimber', timberColor, b.random.range(0.15, 0.5)),
      [0.04, height, 0.14],
      [x, height / 2, 0.75],
      OPEN_ENDED,
    );
}

/** A stem on the origin, which flares into the ribbon over it. */
function drawStem(b: MeshBuilder, height: number): void {
  const girthAt = (up: number): number => 0.13 + 0.1 * (1 - up) ** 4 + 0.26 * up ** 9;
  lathe(
    b,
    [0, 0.3, 0.6, 0.78, 0.9, 0.97, 1].map((up): Vec2 => [girthAt(up), up * height]),
    10,
  );
  solidPost(b, 0.22, height);
}

/** Terraces that swell and dip on two stems, with gardens in them and glass between. */
const ribbonsIn = (cladding: GardenFront['cladding'], paint: PaintShell): GardenFront => ({
  cladding,
  shopCladding: cladding,
  frameless: true,
  storey(b, house, face) {
    const {
      storey: { index, height, floor },
      width,
    } = face;
    drawRibbon(b, house, width, index, paint);
    const bays = divide(Math.round(width / 1.3), -1, 1).map(
      (u): Vec2 => [u * (width / 2 - 0.1), lerp(0.6, 0.05, u * u)],
    );
    drawGlassAlong(b, bays, height - 0.3, () => ({
      ...someHome(b, chanceLit(b, LIT_SHARE)),
      light: 'lantern',
    }));
    drawFins(b, house, width, height);
    if (index === house.stories - 1) b.at({ y: height }, () => drawRibbon(b, house, width, index + 1, paint));
    if (index > 1) return;
    for (const x of SIDES.map((side) => side * (width / 2 - 0.58))) {
      const drop = floor - groundUnder(face, x);
      if (!house.passage && drop > 1) b.at({ x, y: -drop - 0.1, z: 0.3 }, () => drawStem(paint(b, house), drop - 0.06));
    }
  },
  crown: (b, { house }) => drawRoofGarden(b, house),
});

export const hulls = ribbonsIn('planks', (b, { timberColor }) => b.paint('planks', timberColor, 1.3));
export const shells = ribbonsIn('ceramic', (b, { wall }) => b.paint('ceramic', wall));
