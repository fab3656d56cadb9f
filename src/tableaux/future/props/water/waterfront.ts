import type { Object3D } from 'three';
import * as v from 'valibot';
import { divide, SIDES, spread } from '../../../../core/math.ts';
import { flag } from '../../../../core/options.ts';
import { finish } from '../../../../core/steps.ts';
import { defineProp, length } from '../../../../visual/decor/define-prop.ts';
import { paintCover } from '../../../../visual/facade/garden/trimmings.ts';
import type { BuildingOptions } from '../../../../visual/facade/options.ts';
import { raiseBuilding } from '../../../../visual/facade/raise-building.ts';
import { garden } from '../../../../visual/facade/styles/garden.ts';
import { box, STANDING } from '../../../../visual/geometry/boxes.ts';
import { solidBox, steadyLight } from '../../../../visual/geometry/declare.ts';
import type { MeshBuilder } from '../../../../visual/geometry/mesh-builder.ts';
import { drawLanternPost } from './handrail.ts';

const [QUAY_HEIGHT, QUAY_WIDTH, DEPTH] = [0.5, 2.6, 7];
const NARROWEST = 5.6;
const HOUSE = { style: 'garden', depth: DEPTH, shop: true, doorWidth: 1.2, doorHeight: 2.8 } as const;

/** Taken in turn, so that no two neighbours are alike. */
const HOUSES: BuildingOptions[] = [
  {
    front: 'nave',
    height: 6.6,
    roofRise: 4.6,
    stories: 2,
    wall: 'larch',
    trade: 'florist',
    name: 'Perce-Neige',
  },
  { front: 'cabins', height: 9.8, stories: 3, wall: 'verdigris', trade: 'baker', name: 'Le Levain', dormer: false },
  { front: 'terraces', height: 10.2, stories: 3, wall: 'pine', trade: 'teahouse', name: 'La Bouilloire' },
  { front: 'rotunda', height: 7.8, stories: 2, wall: 'woad', trade: 'librarian', name: 'Le Grimoire' },
];

/** The same row, with planted terraces in place of its gable and its cabins. */
const TERRACED: BuildingOptions[] = [
  { ...HOUSES[0], front: 'hulls', height: 6.9, roofRise: 2.4, wall: 'woad', trade: 'teahouse', name: 'Thé Boréal' },
  { ...HOUSES[1], front: 'terraces', height: 13, stories: 4, wall: 'verdigris' },
  { ...HOUSES[2], front: 'steps', trimColor: 'darkOak', height: 7, stories: 2, dormer: true },
  HOUSES[3],
];

/** A side wall has windows unless a taller neighbour hides it. */
function flankOf(row: readonly BuildingOptions[], i: number): BuildingOptions['flank'] {
  const [left, right] = SIDES.map((side) => (row[i + side]?.height ?? 0) < Number(row[i].height));
  if (left) return right ? 'both' : 'left';
  return right ? 'right' : 'none';
}

/** A house whose front is the plane z = 0. Nobody can walk to its door, so it declares none. */
function raiseHouse(b: MeshBuilder, options: BuildingOptions): Object3D {
  const seed = b.random.integer(0, 9999);
  const { group } = finish(raiseBuilding(b.mats, { ...HOUSE, ...options, seed }, { garden }));
  group.anchors.doors = [];
  group.position.set(0, 0, 0);
  group.rotation.y = 0;
  return group;
}

/** A row of houses along x on a lit quay, to be seen across water. A `terraced` row has no gable. */
export const makeWaterfront = defineProp(
  'waterfront',
  { length: length(18, NARROWEST, 60), terraced: v.optional(flag, false) },
  (b, { length: span, terraced }) => {
    const designs = terraced ? TERRACED : HOUSES;
    const houses = Math.floor(span / NARROWEST);
    const row = Array.from({ length: houses }, (_, i) => designs[i % designs.length]);
    const [deep, middle] = [DEPTH + QUAY_WIDTH, (QUAY_WIDTH - DEPTH) / 2];
    box(b.paint('stone', 'dove'), [span + 0.6, QUAY_HEIGHT + 0.2, deep], [0, QUAY_HEIGHT / 2 - 0.1, middle], STANDING);
    box(paintCover(b), [span + 0.7, 0.14, deep + 0.1], [0, QUAY_HEIGHT + 0.05, middle], {
      ...STANDING,
      bevelled: 'top',
      bevel: 0.1,
    });
    b.at({ y: QUAY_HEIGHT + 0.1 }, () => {
      for (const [i, x] of spread(houses, -span / 2, span / 2).entries())
        b.at({ x }, () => b.attach(raiseHouse(b, { ...row[i], width: span / houses, flank: flankOf(row, i) })));
      for (const x of spread(houses * 2, -span / 2, span / 2)) steadyLight(b, [x, 3.4, 1.8], 'lantern', 26);
      for (const x of divide(houses * 2, -span / 2, span / 2))
        b.at({ x, z: QUAY_WIDTH - 0.2 }, () => drawLanternPost(b));
    });
    solidBox(b, [span + 0.7, QUAY_HEIGHT + 1.4, deep], [0, QUAY_HEIGHT / 2 + 0.7, middle]);
  },
);
