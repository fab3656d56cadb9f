import type { Group } from 'three';
import type * as v from 'valibot';
import { makeMural, makePoster } from '../visual/decor/adverts.ts';
import { makeCat, makeChicken } from '../visual/decor/animals.ts';
import { makeBirds, makePigeon } from '../visual/decor/birds.ts';
import { makeCornice, makeGardenWall, makePilaster, makePortal } from '../visual/decor/classical.ts';
import { makeBarrel, makeBasket, makeCrate, makeSack, makeWoodpile } from '../visual/decor/containers.ts';
import { makeAnvil, makeBucket, makeFence, makeHayBale } from '../visual/decor/farm.ts';
import { makeCypress, makeHedge, makeOrangeTree, makeTopiary } from '../visual/decor/garden.ts';
import { makeCandelabrum, makeGasLamp } from '../visual/decor/gaslight.ts';
import { makeSeal } from '../visual/decor/gate.ts';
import { makeFir, makeGrove } from '../visual/decor/grove.ts';
import { makeLantern, makeLanternPost, makeTorch } from '../visual/decor/lanterns.ts';
import { makeClothesline, makeFestoon, makeGarlicString } from '../visual/decor/lines.ts';
import { makeBench, makeBollard, makeCart, makeStall, makeTable } from '../visual/decor/market.ts';
import { makeBladeSign } from '../visual/decor/neon.ts';
import { makeParkBench } from '../visual/decor/park-bench.ts';
import { makeBalustrade, makeObelisk, makeRenaissanceFountain, makeUrn } from '../visual/decor/piazza.ts';
import { makePlanter, makeTree } from '../visual/decor/plants.ts';
import { makeArchWall, makeStoneWall, makeTower } from '../visual/decor/ramparts.ts';
import { makeSkyline, makeStack } from '../visual/decor/skyline.ts';
import { makeStatue } from '../visual/decor/statue.ts';
import { makeDome, makeHills, makeRoofline } from '../visual/decor/townscape.ts';
import { makeFountain, makeTrough, makeWell } from '../visual/decor/waterworks.ts';
import type { VisualMaterials } from '../visual/materials/visual-materials.ts';

export type PropKinds = Record<
  string,
  { (mats: VisualMaterials, options: never): Group; schema: v.GenericSchema & { entries: v.ObjectEntries } }
>;

/** The kit's props, by the `kind` that a street gives them. */
export const KIT_PROPS = {
  anvil: makeAnvil,
  archWall: makeArchWall,
  balustrade: makeBalustrade,
  barrel: makeBarrel,
  basket: makeBasket,
  bench: makeBench,
  birds: makeBirds,
  bladeSign: makeBladeSign,
  bollard: makeBollard,
  bucket: makeBucket,
  candelabrum: makeCandelabrum,
  cart: makeCart,
  cat: makeCat,
  chicken: makeChicken,
  clothesline: makeClothesline,
  cornice: makeCornice,
  crate: makeCrate,
  cypress: makeCypress,
  dome: makeDome,
  fence: makeFence,
  festoon: makeFestoon,
  fir: makeFir,
  fountain: makeFountain,
  gardenWall: makeGardenWall,
  garlicString: makeGarlicString,
  gasLamp: makeGasLamp,
  grove: makeGrove,
  hayBale: makeHayBale,
  hedge: makeHedge,
  hills: makeHills,
  lantern: makeLantern,
  lanternPost: makeLanternPost,
  mural: makeMural,
  obelisk: makeObelisk,
  orangeTree: makeOrangeTree,
  parkBench: makeParkBench,
  pigeon: makePigeon,
  pilaster: makePilaster,
  planter: makePlanter,
  portal: makePortal,
  poster: makePoster,
  renaissanceFountain: makeRenaissanceFountain,
  roofline: makeRoofline,
  sack: makeSack,
  seal: makeSeal,
  skyline: makeSkyline,
  stack: makeStack,
  stall: makeStall,
  statue: makeStatue,
  stoneWall: makeStoneWall,
  table: makeTable,
  topiary: makeTopiary,
  torch: makeTorch,
  tower: makeTower,
  tree: makeTree,
  trough: makeTrough,
  urn: makeUrn,
  well: makeWell,
  woodpile: makeWoodpile,
} satisfies PropKinds;
