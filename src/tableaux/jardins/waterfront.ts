import * as v from 'valibot';
import { divide, spread, type Vec2, type Vec3 } from '../../core/math.ts';
import { count } from '../../core/options.ts';
import { defineProp, length } from '../../visual/decor/define-prop.ts';
import { drawCreeper, drawFoliage } from '../../visual/decor/plants.ts';
import type { Glazing } from '../../visual/facade/elements/windows.ts';
import {
  alongEdge,
  drawGlassAlong,
  drawIcicles,
  type Edge,
  paintCover,
  someHome,
  sweep,
} from '../../visual/facade/garden/trimmings.ts';
import { box, OPEN_ENDED, STANDING } from '../../visual/geometry/boxes.ts';
import { rod, tube } from '../../visual/geometry/curved.ts';
import { solidBox } from '../../visual/geometry/declare.ts';
import { loft } from '../../visual/geometry/loft.ts';
import type { MeshBuilder } from '../../visual/geometry/mesh-builder.ts';
import { arc } from '../../visual/geometry/outlines.ts';
import type { ColorName } from '../../visual/palette.ts';
import { QUAY_FRONTS } from './quay-fronts.ts';

const [STOREY, QUAY_HEIGHT, DEPTH] = [2.9, 0.5, 11];
/** How far each floor stands behind the one below. */
const STEP = 0.9;
/** The glass of a floor runs this far back along its flanks. */
const GLAZED_DEPTH = 5.5;
const CLADDINGS: ColorName[] = ['oxblood', 'teal', 'ochre', 'woad', 'oak', 'verdigris'];
/** Added to the floors of each house in turn, so that no two neighbours are level. */
const SKYLINE = [1, 0, 1, -1, 0, 1, -1];
const NOSE: Vec2[] = [
  [-0.15, -0.2],
  [0.03, 0.04],
];
const QUILT: Vec2[] = [
  [0.02, 0.03],
  [0.08, 0.2],
  [-0.3, 0.34],
];

const bowOf = (width: number, reach: number, sides: number, roundness = 0.6): Edge =>
  arc(1, Math.PI, 0, sides).map(([x, out]): Vec2 => [(x * width) / 2, Math.abs(out) ** roundness * reach]);

/** A bowed slab, lit from under, with a garden on it. */
function drawTerrace(b: MeshBuilder, width: number, reach: number, roundness: number): void {
  const edge = bowOf(width, reach, 14, roundness);
  /** The edge, `back` metres in; at `z`, if that is given. */
  const line = (y: number, back: number, z?: number): Vec3[] =>
    edge.map(([x, out]) => [x * (1 - (2 * back) / width), y, z ?? out * (1 - back / reach)]);
  loft(b.paint('litBoards', 'larch', 2.6), [line(-0.19, 0.08, -0.01), line(-0.19, 0.08)]);
  sweep(b.paint('ceramic', 'birch'), edge, NOSE);
  tube(b.paint('lamp', 'opal', 2.4), line(-0.21, 0.28).slice(2, -2), 0.025, 3);
  sweep(paintCover(b), edge, QUILT, 0.3);
  loft(b, [line(0.22, 0.05), line(0.3, 0.05, -0.01)]);
  alongEdge(b, edge, (run, i) => {
    if (i % 3 === 1) b.at({ y: -0.1 }, () => drawIcicles(b, Math.min(run, 1.5)));
    const vigour = b.random.next();
    if (vigour > 0.42)
      drawFoliage(b, [0, 0.6, -0.5], vigour * 0.55, 6, b.random.pick(['leaf', 'herb', 'forest']), 0.95);
    if (vigour > 0.82) b.at({ y: 0.1, z: 0.12 }, () => drawCreeper(b, vigour * 1.2));
  });
}

/** Every third home is still asleep. */
const nthFlat = (b: MeshBuilder, rank: number): Glazing => ({
  ...someHome(b, true),
  room: b.random.pick(['teahouse', 'nursery', 'florist']),
  light: b.random.pick(['lantern', 'candle']),
  brightness: rank % 3 ? b.random.range(0.8, 1.35) : 0.35,
});

/** A round of glass, with a deep fin between each home and the next. */
function drawFlats(b: MeshBuilder, width: number, cladding: ColorName): void {
  const [glass, height] = [bowOf(width, GLAZED_DEPTH + 0.9, 10), STOREY - 0.19];
  let rank = b.random.integer(0, 2);
  drawGlassAlong(b, glass, height, () => nthFlat(b, rank++));
  alongEdge(b, glass, (run, i) => {
    if (i % 2) box(b.paint('planks', cladding, 1.5), [0.3, height, 0.4], [run / 2, height / 2, 0.1], OPEN_ENDED);
    // A screen of slats beside each fin.
    else
      for (const x of spread(4, -run / 2, -run / 2 + 0.9))
        rod(b.paint('litTimber', 'oak'), [x, 0, 0.16], [x, height, 0.16], 0.04, 3);
  });
}

function drawHouse(b: MeshBuilder, width: number, floors: number, rank: number): void {
  const cladding = CLADDINGS[rank % CLADDINGS.length];
  box(b.paint('planks', cladding, 1.5), [width, STOREY, DEPTH], [0, STOREY / 2, -DEPTH / 2], STANDING);
  box(paintCover(b), [width + 0.1, 0.24, DEPTH + 0.3], [0, STOREY + 0.1, -DEPTH / 2], {
    upright: true,
    bevelled: 'top',
    bevel: 0.1,
  });
  QUAY_FRONTS[rank % QUAY_FRONTS.length](b, width, STOREY - 0.19);
  for (let floor = 0; floor < floors; floor++) {
    const [depth, girth] = [DEPTH - floor * STEP, width - floor * 0.25];
    b.at({ y: floor * STOREY, z: -floor * STEP }, () => {
      if (floor) {
        const core = depth - GLAZED_DEPTH;
        box(b.paint('planks', cladding, 1.5), [girth - 0.9, STOREY, core], [0, STOREY / 2, core / 2 - depth], STANDING);
        b.at({ z: -GLAZED_DEPTH }, () => drawFlats(b, girth - 0.9, cladding));
      }
      b.at({ y: STOREY, z: -GLAZED_DEPTH }, () => {
        drawTerrace(b, girth + 0.2, GLAZED_DEPTH + (floor ? 1.6 : 2.1), floor ? 0.6 : 0.25);
        const roof = depth - GLAZED_DEPTH;
        box(paintCover(b), [girth + 0.1, 0.5, roof], [0, 0.06, -roof / 2], {
          ...STANDING,
          bevelled: 'top',
          bevel: 0.1,
        });
      });
    });
  }
}

/** A row of stepped houses along x on a quay, to be seen across water. They have no doors and no trades. */
export const makeWaterfront = defineProp(
  'waterfront',
  { length: length(24, 7, 120), floors: v.optional(count(3, 5), 3) },
  (b, { length: span, floors }) => {
    const houses = Math.floor(span / 6.5);
    const width = span / houses;
    box(
      b.paint('stone', 'dove'),
      [span + 0.6, QUAY_HEIGHT + 0.2, DEPTH + 3],
      [0, QUAY_HEIGHT / 2 - 0.1, 1.1 - DEPTH / 2],
      STANDING,
    );
    box(paintCover(b), [span + 0.7, 0.14, DEPTH + 3.1], [0, QUAY_HEIGHT + 0.05, 1.1 - DEPTH / 2], {
      ...STANDING,
      bevelled: 'top',
      bevel: 0.1,
    });
    for (const [i, x] of spread(houses, -span / 2, span / 2).entries())
      b.at({ x, y: QUAY_HEIGHT + 0.1, z: -b.random.range(0, 0.4) }, () =>
        drawHouse(b, width - 0.02, floors + SKYLINE[i % SKYLINE.length], i),
      );
    b.paint('wood', 'darkOak');
    for (const x of divide(houses * 2, -span / 2, span / 2)) rod(b, [x, -0.1, 2.72], [x, 1.05, 2.72], 0.08, 5);
    const top = QUAY_HEIGHT + STOREY * (floors + 1);
    solidBox(b, [span + 0.6, top, DEPTH + 3.4], [0, top / 2, 1.1 - DEPTH / 2]);
  },
);
