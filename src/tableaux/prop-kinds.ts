import type { Group } from 'three';
import { makeCat, makeChicken } from '../visual/decor/animals.ts';
import { makeBarrel, makeBasket, makeCrate, makeSack, makeWoodpile } from '../visual/decor/containers.ts';
import { makeAnvil, makeBucket, makeFence, makeHayBale } from '../visual/decor/farm.ts';
import { makeLantern, makeLanternPost, makeTorch } from '../visual/decor/lanterns.ts';
import { makeClothesline, makeFestoon, makeGarlicString } from '../visual/decor/lines.ts';
import { makeBench, makeBollard, makeCart, makeStall, makeTable } from '../visual/decor/market.ts';
import { makePlanter, makeTree } from '../visual/decor/plants.ts';
import { makeArchWall, makeSeal, makeStoneWall, makeTower } from '../visual/decor/ramparts.ts';
import { makeHills, makeRoofline } from '../visual/decor/townscape.ts';
import { makeFountain, makeTrough, makeWell } from '../visual/decor/waterworks.ts';
import type { VisualMaterials } from '../visual/materials/visual-materials.ts';

export type PropKinds = Record<string, (mats: VisualMaterials, options: never) => Group>;

/** The kit's props, by the `kind` that a street gives them. */
export const KIT_PROPS = {
  anvil: makeAnvil,
  archWall: makeArchWall,
  barrel: makeBarrel,
  basket: makeBasket,
  bench: makeBench,
  bollard: makeBollard,
  bucket: makeBucket,
  cart: makeCart,
  cat: makeCat,
  chicken: makeChicken,
  clothesline: makeClothesline,
  crate: makeCrate,
  fence: makeFence,
  festoon: makeFestoon,
  fountain: makeFountain,
  garlicString: makeGarlicString,
  hayBale: makeHayBale,
  hills: makeHills,
  lantern: makeLantern,
  lanternPost: makeLanternPost,
  planter: makePlanter,
  roofline: makeRoofline,
  sack: makeSack,
  seal: makeSeal,
  stall: makeStall,
  stoneWall: makeStoneWall,
  table: makeTable,
  torch: makeTorch,
  tower: makeTower,
  tree: makeTree,
  trough: makeTrough,
  well: makeWell,
  woodpile: makeWoodpile,
} satisfies PropKinds;
