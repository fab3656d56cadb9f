import type { Group } from 'three';
import type * as v from 'valibot';
import { makeAnvil } from '../visual/decor/anvil.ts';
import { makeBasket } from '../visual/decor/basket.ts';
import { makeBirds, makePigeon } from '../visual/decor/birds.ts';
import { makeBollard } from '../visual/decor/bollard.ts';
import { makeBucket } from '../visual/decor/bucket.ts';
import { makeCart } from '../visual/decor/cart.ts';
import { makeCat } from '../visual/decor/cat.ts';
import { makeChicken } from '../visual/decor/chicken.ts';
import { makeGardenWall, makePortal } from '../visual/decor/classical.ts';
import { makeCypress, makeOrangeTree } from '../visual/decor/clipped-trees.ts';
import { makeBarrel, makeCrate } from '../visual/decor/containers.ts';
import { makeDome } from '../visual/decor/dome.ts';
import { makeFence, makeHayBale } from '../visual/decor/farm.ts';
import { makeFountain } from '../visual/decor/fountain.ts';
import { makeSeal } from '../visual/decor/gate.ts';
import { makeHills } from '../visual/decor/hills.ts';
import { makeLantern, makeLanternPost } from '../visual/decor/lanterns.ts';
import { makeClothesline, makeFestoon, makeGarlicString } from '../visual/decor/lines.ts';
import { makeBench, makeStall, makeTable } from '../visual/decor/market.ts';
import { makeBalustrade, makeObelisk, makeUrn } from '../visual/decor/pedestals.ts';
import { makePlanter, makeTree } from '../visual/decor/plants.ts';
import { makeArchWall, makeStoneWall, makeTower } from '../visual/decor/ramparts.ts';
import { makeRenaissanceFountain } from '../visual/decor/renaissance-fountain.ts';
import { makeRoofline } from '../visual/decor/roofline.ts';
import { makeSack } from '../visual/decor/sack.ts';
import { makeStatue } from '../visual/decor/statue.ts';
import { makeTorch } from '../visual/decor/torches.ts';
import { makeTrough } from '../visual/decor/trough.ts';
import { makeWell } from '../visual/decor/well.ts';
import { makeWoodpile } from '../visual/decor/woodpile.ts';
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
