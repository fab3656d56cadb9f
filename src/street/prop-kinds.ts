import type { Group } from 'three';
import type * as v from 'valibot';
import { makeBirds, makePigeon } from '../visual/decor/animals/birds.ts';
import { makeCat } from '../visual/decor/animals/cat.ts';
import { makeChicken } from '../visual/decor/animals/chicken.ts';
import { makeBollard } from '../visual/decor/furniture/bollard.ts';
import { makeClothesline, makeFestoon, makeGarlicString } from '../visual/decor/furniture/lines.ts';
import { makeLantern, makeLanternPost } from '../visual/decor/lights/lanterns.ts';
import { makeTorch } from '../visual/decor/lights/torches.ts';
import { makeCypress, makeOrangeTree } from '../visual/decor/plants/clipped-trees.ts';
import { makePlanter, makeTree } from '../visual/decor/plants/plants.ts';
import { makeAnvil } from '../visual/decor/trades/anvil.ts';
import { makeBasket } from '../visual/decor/trades/basket.ts';
import { makeBucket } from '../visual/decor/trades/bucket.ts';
import { makeCart } from '../visual/decor/trades/cart.ts';
import { makeBarrel, makeCrate } from '../visual/decor/trades/containers.ts';
import { makeFence, makeHayBale } from '../visual/decor/trades/farm.ts';
import { makeBench, makeStall, makeTable } from '../visual/decor/trades/market.ts';
import { makeSack } from '../visual/decor/trades/sack.ts';
import { makeWoodpile } from '../visual/decor/trades/woodpile.ts';
import { makeFountain } from '../visual/decor/water/fountain.ts';
import { makeTrough } from '../visual/decor/water/trough.ts';
import { makeGardenWall, makePortal } from '../visual/landmarks/monuments/classical.ts';
import { makeDome } from '../visual/landmarks/monuments/dome.ts';
import { makeSeal } from '../visual/landmarks/monuments/gate.ts';
import { makeBalustrade, makeObelisk, makeUrn } from '../visual/landmarks/monuments/pedestals.ts';
import { makeArchWall, makeStoneWall, makeTower } from '../visual/landmarks/monuments/ramparts.ts';
import { makeRenaissanceFountain } from '../visual/landmarks/monuments/renaissance-fountain.ts';
import { makeStatue } from '../visual/landmarks/monuments/statue.ts';
import { makeWell } from '../visual/landmarks/monuments/well.ts';
import { makeHills } from '../visual/landmarks/skyline/hills.ts';
import { makeRoofline } from '../visual/landmarks/skyline/roofline.ts';
import type { VisualMaterials } from '../visual/materials/visual-materials.ts';

interface PropFactory {
  (mats: VisualMaterials, options: never): Group;
  kind: string;
  schema: v.GenericSchema & { entries: v.ObjectEntries };
}

export type PropKinds = Record<string, PropFactory>;

/** Throws if two props have one name, since one of them could never be had. */
export function byKind(factories: readonly PropFactory[]): PropKinds {
  const kinds: PropKinds = {};
  for (const factory of new Set(factories)) {
    if (Object.hasOwn(kinds, factory.kind)) throw new Error(`Two props are named "${factory.kind}".`);
    kinds[factory.kind] = factory;
  }
  return kinds;
}

/** The kit's props that every street has. */
export const KIT_PROPS = byKind([
  makeAnvil,
  makeArchWall,
  makeBalustrade,
  makeBarrel,
  makeBasket,
  makeBench,
  makeBirds,
  makeBollard,
  makeBucket,
  makeCart,
  makeCat,
  makeChicken,
  makeClothesline,
  makeCrate,
  makeCypress,
  makeDome,
  makeFence,
  makeFestoon,
  makeFountain,
  makeGardenWall,
  makeGarlicString,
  makeHayBale,
  makeHills,
  makeLantern,
  makeLanternPost,
  makeObelisk,
  makeOrangeTree,
  makePigeon,
  makePlanter,
  makePortal,
  makeRenaissanceFountain,
  makeRoofline,
  makeSack,
  makeSeal,
  makeStall,
  makeStatue,
  makeStoneWall,
  makeTable,
  makeTorch,
  makeTower,
  makeTree,
  makeTrough,
  makeUrn,
  makeWell,
  makeWoodpile,
]);
