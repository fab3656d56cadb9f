import { divide, spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { drawCreeper, drawFoliage } from '../../decor/plants.ts';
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
const AIRS = [
  { light: 'turquoise', brightness: 0.8, lamps: 12, mist: 0.2, palms: true },
  { light: 'lantern', brightness: 0.9, lamps: 12, mist: 0.15 },
] as const;

const setback = (index: number, { depth }: House): number => index && Math.min(0.9 + index * 2.1, depth * 0.8);

/** Half of a rounded oblong, which leaves the wall at both ends. */
const bowOf = (width: number, reach: number, sides: number): Edge =>
  divide(sides, -1, 1).map((u): Vec2 => {
    const [across, out] = [Math.sin((u * Math.PI) / 2), Math.cos((u * Math.PI) / 2)];
    return [(Math.sign(u) * Math.abs(across) ** 0.75 * width) / 2, Math.abs(out) ** 0.55 * reach];
  });

/** A white slab out to `reach`, and the garden that lies on it, which runs `behind` metres past the wall. */
function drawSlab(b: MeshBuilder, house: House, reach: number, behind: number): void {
  const { width } = house;
  const edge = bowOf(width - 0.16, reach, 16);
  const inner = (y: number, back: number): Vec3[] =>
    edge.map(([x, z]) => [x * (1 - (2 * back) / width), y, z * (1 - back / reach)]);
  const against = (y: number, z: number): Vec3[] => edge.map(([x]) => [x, y, z]);
  loft(b.paint('planks', 'pine'), [against(-0.19, 0), inner(-0.19, 0.1)]);
  sweep(b.paint('ceramic', house.trimColor), edge, NOSE);
  tube(b.paint('lamp', 'opal', 2.4), inner(-0.21, 0.3), 0.018, 3);
  sweep(paintCover(b), edge, QUILT, 0.3);
  loft(b, [inner(0.27, 0.1), against(0.3, -behind)]);
  alongEdge(b, edge, (run, i) => {
    if (i % 2) b.at({ y: -0.1 }, () => drawIcicles(b, run));
    const vigour = b.random.next();
    if (vigour > 0.3)
      drawFoliage(
        b,
        [0, 0.35 + vigour * 0.2, -0.55],
        0.2 + vigour * 0.35,
        9,
        b.random.pick(['leaf', 'herb', 'forest']),
        0.7,
      );
    if (vigour > 0.8 && reach > CANOPY) b.at({ y: 0.1, z: 0.14 }, () => drawCreeper(b, vigour * 1.3));
  });
  for (const x of spread(Math.ceil(width / 3), -width / 2, width / 2))
    if (reach === CANOPY) steadyLight(b, [x, -1.3, reach - 0.2], 'candle', 4);
  solidBox(b, [width, 0.7, reach], [0, 0.15, reach / 2]);
}

/** Ribs under the shop's canopy. They leave room for a plaque, and for a name that is on the wall. */
function drawBrackets(b: MeshBuilder, house: House): void {
  const half = house.width / 2 - (house.sign ? 0.8 : 0.4);
  const tips = spread(Math.round(half * 4.4), -half, half)
    .filter((x) => hasBow(house) || Math.abs(x) > NAME_WIDTH / 2 + 0.1)
    .map((x): Vec2 => [x, CANOPY * (1 - 0.4 * ((2 * x) / house.width) ** 4)]);
  b.at({ y: -1.05, z: -0.25 }, () => drawRibs(b, house, tips, 0.87));
}

/** Floors of curved glass, each a step further from the street, with a garden on every step. */
export const steps: GardenFront = {
  cladding: 'planks',
  frameless: true,
  setback,
  storey(b, house, { storey: { index, height }, width }) {
    const behind = setback(index, house);
    if (index === 1)
      b.at({ z: behind }, () => {
        drawSlab(b, house, CANOPY, behind);
        drawBrackets(b, house);
      });
    const glass = bowOf(width - 0.9, BOW, Math.round(width * 1.3));
    // From the street, only the first floor shows what grows in it.
    if (index === 1) drawWinterGarden(b, glass, height - 0.19, AIRS[Number(house.sign !== null)]);
    else drawGlassAlong(b, glass, height - 0.19);
    const top = index === house.stories - 1;
    b.at({ y: height }, () => drawSlab(b, house, BOW + EAVES, top ? 0 : setback(index + 1, house) - behind));
    solidBox(b, [width, height, BOW], [0, height / 2, BOW / 2]);
  },
  crown(b, { house }) {
    const behind = setback(house.stories - 1, house);
    b.at({ z: -behind }, () => drawRoofGarden(b, { ...house, depth: house.depth - behind }));
  },
};
