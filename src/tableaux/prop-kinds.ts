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

export type PropKinds = Record<
  string,
  { (mats: VisualMaterials, options: never): Group; schema: v.GenericSchema & { entries: v.ObjectEntries } }
>;

/** The kit's props that every street has, by the `kind` that it gives them. */
export const KIT_PROPS = {
  anvil: makeAnvil,
  archWall: makeArchWall,
  balustrade: makeBalustrade,
  barrel: makeBarrel,
  basket: makeBasket,
  bench: makeBench,
  birds: makeBirds,
  bollard: makeBollard,
  bucket: makeBucket,
  cart: makeCart,
  cat: makeCat,
  chicken: makeChicken,
  clothesline: makeClothesline,
  crate: makeCrate,
  cypress: makeCypress,
  dome: makeDome,
  fence: makeFence,
  festoon: makeFestoon,
  fountain: makeFountain,
  gardenWall: makeGardenWall,
  garlicString: makeGarlicString,
  hayBale: makeHayBale,
  hills: makeHills,
  lantern: makeLantern,
  lanternPost: makeLanternPost,
  obelisk: makeObelisk,
  orangeTree: makeOrangeTree,
  pigeon: makePigeon,
  planter: makePlanter,
  portal: makePortal,
  renaissanceFountain: makeRenaissanceFountain,
  roofline: makeRoofline,
  sack: makeSack,
  seal: makeSeal,
  stall: makeStall,
  statue: makeStatue,
  stoneWall: makeStoneWall,
  table: makeTable,
  torch: makeTorch,
  tower: makeTower,
  tree: makeTree,
  trough: makeTrough,
  urn: makeUrn,
  well: makeWell,
  woodpile: makeWoodpile,
} satisfies PropKinds;
