import { divide, spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { drawCreeper, drawFoliage } from '../../decor/plants/plants.ts';
import { box, STANDING } from '../../geometry/boxes.ts';
import { tube } from '../../geometry/curved.ts';
import { solidBox, steadyLight } from '../../geometry/declare.ts';
import { loft } from '../../geometry/loft.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import type { House } from '../options.ts';
import { hasBow } from './bow-window.ts';
import { drawRibs } from './cove.ts';
import { type GardenFront, NAME_WIDTH } from './front.ts';
import { drawRoofGarden } from './roof-garden.ts';
import { alongEdge, drawGlassAlong, drawIcicles, type Edge, paintCover, sweep } from './trimmings.ts';
import { drawWinterGarden } from './winter-garden.ts';

/** How far the glass of a floor stands out from its wall, and the eaves from that glass. */
const [BOW, EAVES] = [1.9, 0.7];
const CANOPY = 1.45;
const SLAB = 0.19;
const NOSE: Vec2[] = [
  [-0.22, -0.2],
  [-0.02, -0.13],
  [0.03, 0.04],
];
const QUILT: Vec2[] = [
  [0.02, 0.03],
  [0.1, 0.1],
  [0.06, 0.24],
  [-0.16, 0.34],
];
/** A palm house under cold lamps, and a home. */
const [HOTHOUSE, HOME] = [
  { light: 'turquoise', brightness: 0.8, lamps: 12, mist: 0.1, palms: true },
  { light: 'lantern', brightness: 0.5, lamps: 16, mist: 0.06 },
] as const;

const growsPlants = ({ trade }: House): boolean => trade === 'gardener' || trade === 'florist';

/** The floors stop receding where they would leave less than 2 m of house. */
const setback = (index: number, { depth }: House): number => index && Math.min(0.9 + index * 2.1, depth - 2);

/** Half of a rounded oblong, which leaves the wall at both ends. */
const bowOf = (width: number, reach: number, sides: number): Edge =>
  divide(sides, -1, 1).map((u): Vec2 => {
    const [across, out] = [Math.sin((u * Math.PI) / 2), Math.cos((u * Math.PI) / 2)];
    return [(Math.sign(u) * Math.abs(across) ** 0.75 * width) / 2, Math.abs(out) ** 0.55 * reach];
  });

/** Icicles under a stretch of edge, and sometimes a shrub behind it. The strongest spills `drop` metres over. */
function dressEdge(b: MeshBuilder, run: number, index: number, drop: number): void {
  if (index % 2) b.at({ y: 0.02, z: 0.07 }, () => drawIcicles(b, run));
  const vigour = b.random.next();
  if (vigour < 0.3) return;
  const color = b.random.pick(['leaf', 'herb', 'cabbage', 'dove']);
  drawFoliage(b, [0, 0.35 + vigour * 0.2, -0.55], 0.2 + vigour * 0.35, 9, color, 0.7);
  if (vigour > 0.8 && drop > 0) b.at({ y: 0.1, z: 0.14 }, () => drawCreeper(b, vigour * drop));
}

/** A slab out to `reach`, and the garden that lies on it, which runs `behind` metres past the wall. */
function drawSlab(b: MeshBuilder, { width, trimColor }: House, reach: number, behind: number, drop: number): void {
  const edge = bowOf(width - 0.16, reach, 16);
  /** The edge, `back` metres nearer the wall; at `z`, if that is given. */
  const line = (y: number, back: number, z?: number): Vec3[] =>
    edge.map(([x, out]) => [x * (1 - (2 * back) / width), y, z ?? out * (1 - back / reach)]);
  loft(b.paint('planks', 'pine'), [line(-SLAB, 0.1, -0.01), line(-SLAB, 0.1)]);
  sweep(b.paint('glulam', trimColor, 0.8), edge, NOSE);
  tube(b.paint('lamp', 'opal', 2.4), line(-SLAB - 0.02, 0.3), 0.018, 3);
  sweep(paintCover(b), edge, QUILT, 0.55);
  loft(b, [line(0.15, 0.1), line(0.3, 0.1, -0.01)]);
  if (behind > 0)
    box(b, [width + 0.1, 0.34, behind], [0, 0.13, -behind / 2], { ...STANDING, bevelled: 'top', bevel: 0.1 });
  alongEdge(b, edge, (run, index) => dressEdge(b, run, index, drop));
  solidBox(b, [width, 0.7, reach], [0, 0.15, reach / 2]);
}

/** Lit ribs under the shop's canopy. They leave room for a plaque, and for a name that is on the wall. */
function drawBrackets(b: MeshBuilder, house: House): void {
  const half = house.width / 2 - (house.sign ? 0.8 : 0.4);
  const tips = spread(Math.round(half * 4.4), -half, half)
    .filter((x) => hasBow(house) || Math.abs(x) > NAME_WIDTH / 2 + 0.1)
    .map((x): Vec2 => [x, CANOPY * (1 - 0.4 * ((2 * x) / house.width) ** 4)]);
  b.at({ y: -1.05, z: -0.25 }, () => drawRibs(b, house, tips, 0.87));
  for (const x of spread(Math.ceil(house.width / 3), -half, half)) steadyLight(b, [x, -1.3, CANOPY - 0.2], 'candle', 4);
}

/** Floors of curved glass, each a step further from the street, with a garden on every step. */
export const steps: GardenFront = {
  cladding: 'planks',
  shopCladding: 'slate',
  frameless: true,
  square: true,
  setback,
  storey(b, house, { storey: { index, height }, width }) {
    const behind = setback(index, house);
    if (index === 1)
      b.at({ z: behind }, () => {
        drawSlab(b, house, CANOPY, behind, 0);
        drawBrackets(b, house);
      });
    const glass = bowOf(width - 0.9, BOW, Math.round(width * 1.3));
    // From the street, only the first floor shows what grows in it.
    if (index === 1) drawWinterGarden(b, glass, height - SLAB, growsPlants(house) ? HOTHOUSE : HOME);
    else drawGlassAlong(b, glass, height - SLAB);
    const top = index === house.stories - 1;
    b.at({ y: height }, () => drawSlab(b, house, BOW + EAVES, top ? 0 : setback(index + 1, house) - behind, 1.3));
    solidBox(b, [width, height, BOW], [0, height / 2, BOW / 2]);
  },
  crown(b, { house }) {
    const behind = setback(house.stories - 1, house);
    b.at({ z: -behind }, () => drawRoofGarden(b, { ...house, depth: house.depth - behind }));
  },
};
