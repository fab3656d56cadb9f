import { QUARTER_TURN, SIDES, spread, type Vec2, type Vec3 } from '../../../core/math.ts';
import { box } from '../../geometry/boxes.ts';
import { lathe, lump, rod } from '../../geometry/curved.ts';
import { face, prism } from '../../geometry/faces.ts';
import type { MeshBuilder } from '../../geometry/mesh-builder.ts';
import { archOutline } from '../../geometry/outlines.ts';
import { drawParapet, drawVase } from '../elements/orders.ts';
import { sketchDormer } from '../elements/sketches.ts';
import { drawGlazing } from '../elements/windows.ts';
import { depthWithin } from '../footprint/footprint.ts';
import { before, frameOf, shifted } from '../footprint/walls.ts';
import type { House } from '../options.ts';
import type { FacadeStyle } from '../style.ts';
import { type FittedRoof, frontsOf, overBays } from './fitted.ts';
import { creasesOf } from './lay-roof.ts';
import { type Covering, paintRoof } from './pitched.ts';
import { drawFinial } from './spire.ts';

/** The share of a mansard's height that is its steep slope, and how far that slope leans in for each metre. */
const STEEP = { share: 0.76, lean: 0.36 };

/** A hipped mansard over a rectangle centred on the origin, with lead rolls on its edges and copper finials. */
export function drawMansard(b: MeshBuilder, [width, rise, depth]: Vec3, covering: Covering): void {
  const curb = rise * STEEP.share;
  const inset = Math.min(curb * STEEP.lean, width / 3, depth / 3);
  const corners = (by: number, y: number): Vec3[] =>
    [
      [-1, 1],
      [1, 1],
      [1, -1],
      [-1, -1],
    ].map(([x, z]) => [x * (width / 2 - by), y, z * (depth / 2 - by)]);
  const [eaves, breaks] = [corners(0, 0), corners(inset, curb)];
  for (let i = 0; i < 4; i++) {
    const next = (i + 1) % 4;
    face(paintRoof(b, covering), [eaves[i], eaves[next], breaks[next], breaks[i]]);
    face(b, [breaks[i], breaks[next], [0, rise, 0]]);
    b.paint('iron', 'steel', 0.8);
    rod(b, eaves[i], breaks[i], 0.07, 3);
    rod(b, breaks[i], breaks[next], 0.1, 4);
  }
  for (const [x, y, z] of breaks.slice(0, 2)) b.at({ x, y, z }, () => drawFinial(b.paint('copper'), 1.25));
}

/** An œil-de-bœuf: a round window in a stone ring, under a lead hood that runs back into the slope. */
function drawRoundDormer(b: MeshBuilder, house: House): void {
  const radius = 0.36;
  prism(b.paint('iron', 'steel', 0.7), archOutline(1, 1.25, 0.5), -1, -0.02, 'none');
  prism(b.paint('trim', house.trimColor), archOutline(1.12, 1.32, 0.56), -0.12, 0, 'front');
  box(b, [1.3, 0.14, 0.22], [0, 0.07, 0], { omit: ['back', 'bottom'] });
  lump(b, [0.12, 0.14, 0.1], [0, 1.34, -0.02], 4);
  b.at({ y: 0.74, pitch: QUARTER_TURN }, () =>
    lathe(
      b,
      [
        [radius + 0.15, 0],
        [radius + 0.1, 0.1],
        [radius - 0.03, 0.02],
      ],
      10,
    ),
  );
  const pane = { x: 0, y: 0, width: radius * 2, height: radius * 2, rise: 0, reveal: -0.03 };
  b.at({ y: 0.74 - radius }, () => drawGlazing(b, pane, { lit: false, room: 'chamber', panes: 'sash', round: true }));
}

const DORMER_ROOM: Vec2 = [0.6, 0.7];

const setbackOf = ({ balustrade }: House): number => (balustrade ? 0.25 : 0);

/** In the frame of a front, at the eaves. */
function placeDormer(b: MeshBuilder, house: House, draw = drawRoundDormer): void {
  const y = Math.min(house.balustrade ? 0.75 : 0.3, house.roofRise * 0.25);
  const scale = Math.min(1, house.roofRise / 2.8);
  b.at({ y, z: 0.04 - setbackOf(house) - y * STEEP.lean, scale }, () => draw(b, house));
}

/** A parapet along x, with a vase at each end. */
function drawBalustrade(b: MeshBuilder, { trimColor }: House, width: number): void {
  drawParapet(b, width, trimColor);
  for (const side of SIDES)
    b.at({ x: side * (width / 2 - 0.13), y: 0.9, scale: 0.65 }, () => drawVase(b.paint('trim', trimColor), 6));
}

export const mansardRoof: FacadeStyle['roof'] = (b, { house, topStorey }) => {
  const { width, height, roofRise } = house;
  const front = topStorey.overhang;
  const setback = setbackOf(house);
  const depth = house.depth + front - setback;
  box(b.paint('iron', 'steel'), [width, 0.04, house.depth + front], [0, height + 0.03, (front - house.depth) / 2], {
    omit: ['bottom'],
  });
  b.at({ y: height, z: depth / 2 - house.depth }, () => drawMansard(b, [width, roofRise, depth], house));
  for (const x of house.dormer ? spread(house.pilasterBays, 0.35 - width / 2, width / 2 - 0.35) : [])
    b.at({ x, y: height, z: front }, () => placeDormer(b, house));
  if (house.balustrade) b.at({ y: height, z: front + 0.05 }, () => drawBalustrade(b, house, width));
  return () => height + roofRise * STEEP.share;
};

/** The mansard on any plan, hipped all round behind a lead gutter. */
export const fittedMansard: FittedRoof = {
  shape: (house, { outline, courts }) => ({
    slopes: [outline, ...courts].flat(),
    section(run) {
      const gutter = Math.min(setbackOf(house) + 0.02, run * 0.2);
      const curb = house.roofRise * STEEP.share;
      const inset = gutter + Math.min(curb * STEEP.lean, run * 0.6);
      return [
        [0, 0.05],
        [gutter, 0.05],
        [inset, curb],
        [run, Math.min(house.roofRise, curb + (run - inset) * 0.6)],
      ];
    },
  }),
  paint: (b, house, band) => void (band ? paintRoof(b, house) : b.paint('iron', 'steel')),
  dress(b, plan, roof) {
    const { house } = plan;
    b.paint('iron', 'steel', 0.8);
    for (const { from, to, bands } of creasesOf(roof))
      if (Math.min(...bands) === 1) rod(b, from, to, bands[0] === bands[1] ? 0.07 : 0.1);
    const [inset, curb] = roof.section[2];
    const curbs = shifted(roof.top.outline, () => -inset);
    for (const [i, { from, role }] of curbs.entries())
      if ([role, before(curbs, i).role].includes('front') && depthWithin(roof.top, from) > inset - 0.05)
        b.at({ x: from[0], y: curb, z: from[1] }, () => drawFinial(b.paint('copper'), 1.25));
    if (house.dormer) overBays(b, plan, roof, DORMER_ROOM, () => placeDormer(b, house));
    for (const wall of house.balustrade ? frontsOf(roof) : [])
      if (wall.width > 1)
        b.at(frameOf(wall), () => b.at({ z: 0.05 }, () => drawBalustrade(b, house, wall.width - 0.2)));
  },
  sketch(b, plan, roof) {
    const { house } = plan;
    const sketch = (): void => sketchDormer(b.paint('trim', house.trimColor), [1.05, 1.2]);
    if (house.dormer) overBays(b, plan, roof, DORMER_ROOM, () => placeDormer(b, house, sketch));
  },
};
